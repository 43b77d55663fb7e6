"""Records of finished games."""

import msgspec
from sqlalchemy import Connection, insert, select

from ..game.match import Match
from .database import Database
from .schema import matches


def insert_match(db: Connection, table_id: str, match: Match) -> None:
    """Runs in the transaction of the game's last move."""
    record = msgspec.json.encode(match)
    db.execute(
        insert(matches).values(
            id=match.id, table_id=table_id, ended_at=match.ended_at, record=record
        )
    )


class MatchStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, match_id: str) -> Match | None:
        query = select(matches.c.record).where(matches.c.id == match_id)
        record = await self._database.read(lambda db: db.scalar(query))
        return msgspec.json.decode(record, type=Match) if record else None
