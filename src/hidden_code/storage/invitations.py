"""Invitations to tables, and the senders whom a person has blocked."""

import secrets

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select

from .database import Database
from .schema import blocks, invitations, members, users
from .users import User, find_user

LIFETIME_MS = 24 * 3600_000
MAX_SHOWN = 20

_invitation = invitations.c


class Invitation(Struct, frozen=True):
    id: str
    table_id: str
    sender: User
    expires_at: int


class InvitationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def send(self, table_id: str, sender: str, recipient: str, now: int) -> bool:
        """False if the recipient has blocked the sender."""
        same = (_invitation.table_id == table_id) & (_invitation.sender == sender)
        outdated = (_invitation.recipient == recipient) & (same | (_invitation.expires_at <= now))
        people = {"sender": sender, "recipient": recipient}

        def job(db: Connection) -> bool:
            if db.execute(select(blocks).filter_by(user_id=recipient, blocked=sender)).first():
                return False
            db.execute(delete(invitations).where(outdated))
            fresh = {"id": secrets.token_hex(12), "expires_at": now + LIFETIME_MS}
            db.execute(insert(invitations).values(table_id=table_id, **people, **fresh))
            return True

        return await self._database.write(job)

    async def waiting_for(
        self, recipient: str, now: int, table_id: str | None = None
    ) -> list[Invitation]:
        """An invitation holds only while its sender is still at the table."""
        sender_there = (members.c.table_id == _invitation.table_id) & (
            members.c.user_id == _invitation.sender
        )
        query = (
            select(invitations)
            .join(members, sender_there & members.c.present)
            .where(_invitation.recipient == recipient, _invitation.expires_at > now)
            .order_by(_invitation.expires_at.desc())
            .limit(MAX_SHOWN)
        )
        if table_id is not None:
            query = query.where(_invitation.table_id == table_id)

        def job(db: Connection) -> list[Invitation]:
            return [
                Invitation(row.id, row.table_id, sender, row.expires_at)
                for row in db.execute(query).all()
                if (sender := find_user(db, users.c.id == row.sender))
            ]

        return await self._database.read(job)

    async def settle(self, recipient: str, table_id: str) -> None:
        """Accepted or declined: either way, all of this person's invitations to the table go."""
        settled = delete(invitations).filter_by(recipient=recipient, table_id=table_id)
        await self._database.write(lambda db: db.execute(settled).rowcount)

    async def set_blocked(self, user_id: str, sender: str, blocked: bool) -> None:
        def job(db: Connection) -> None:
            db.execute(delete(blocks).filter_by(user_id=user_id, blocked=sender))
            if blocked:
                db.execute(insert(blocks).values(user_id=user_id, blocked=sender))
                db.execute(delete(invitations).filter_by(recipient=user_id, sender=sender))

        await self._database.write(job)

    async def blocked_by(self, user_id: str) -> list[User]:
        def job(db: Connection) -> list[User]:
            ids = db.scalars(select(blocks.c.blocked).filter_by(user_id=user_id)).all()
            return [user for other in ids if (user := find_user(db, users.c.id == other))]

        return await self._database.read(job)
