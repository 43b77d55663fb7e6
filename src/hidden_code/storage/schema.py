"""Today's schema. A test checks that the migrations arrive at exactly this."""

from typing import Any

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()


def _owner(name: str, target: str, **options: Any) -> Column[str]:
    return Column(name, Text, ForeignKey(target, ondelete="CASCADE"), nullable=False, **options)


users = Table(
    "users",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("token_hash", LargeBinary, primary_key=True),
    _owner("user_id", "users.id", index=True),
    Column("created_at", BigInteger, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("state", LargeBinary, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
)

# Apart from the snapshot, because it can be far larger and changes once a game.
decks = Table(
    "decks",
    metadata,
    _owner("table_id", "tables.id", primary_key=True),
    Column("deck", LargeBinary, nullable=False),
)

receipts = Table(
    "receipts",
    metadata,
    _owner("table_id", "tables.id", primary_key=True),
    Column("command", LargeBinary, primary_key=True),
    Column("version", Integer, nullable=False),
    sqlite_with_rowid=False,
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, nullable=False, index=True),
    Column("ended_at", BigInteger, nullable=False),
    Column("record", LargeBinary, nullable=False),
)
