"""People and their sign-ins."""

import hashlib
import secrets

from msgspec import Struct
from sqlalchemy import Connection, insert, select

from .database import Database
from .schema import sign_ins, users


class User(Struct, frozen=True):
    id: str
    name: str


def _hashed(token: str) -> bytes:
    # Tokens are long and random, so a fast hash is enough to make a stolen database useless.
    return hashlib.sha256(token.encode(errors="replace")).digest()


class UserStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create_guest(self, name: str, now: int) -> tuple[User, str]:
        """The guest and their token."""
        user, token = User(secrets.token_hex(8), name), secrets.token_urlsafe(32)

        def job(db: Connection) -> None:
            db.execute(insert(users).values(id=user.id, name=name, created_at=now))
            db.execute(
                insert(sign_ins).values(token_hash=_hashed(token), user_id=user.id, created_at=now)
            )

        await self._database.write(job)
        return user, token

    async def by_token(self, token: str) -> User | None:
        query = select(users).join(sign_ins).where(sign_ins.c.token_hash == _hashed(token))
        row = await self._database.read(lambda db: db.execute(query).first())
        return User(row.id, row.name) if row else None
