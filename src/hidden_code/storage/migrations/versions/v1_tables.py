"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _owner(name: str, target: str, *, key: bool = False, index: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey(target, ondelete="CASCADE")
    return sa.Column(name, sa.Text, owner, nullable=False, primary_key=key, index=index)


def upgrade() -> None:
    op.create_table(
        "users",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("username", sa.Text),
        sa.Column("username_key", sa.Text, index=True, unique=True),
        sa.Column("password_hash", sa.Text),
        sa.Column("recovery_hash", sa.LargeBinary),
        sa.Column("telegram_id", sa.BigInteger, index=True, unique=True),
        sa.Column("telegram_chat", sa.BigInteger),
        sa.Column("telegram_language", sa.Text),
        sa.Column("link_hash", sa.LargeBinary, index=True, unique=True),
        sa.Column("link_expires_at", sa.BigInteger),
        sa.Column("banned_at", sa.BigInteger),
    )
    op.create_table(
        "sign_ins",
        sa.Column("token_hash", sa.LargeBinary, primary_key=True),
        _owner("user_id", "users.id", index=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.BigInteger, nullable=False),
        sa.Column("listed_at", sa.BigInteger, index=True),
        sa.Column("state", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "decks",
        _owner("table_id", "tables.id", key=True),
        sa.Column("deck", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "receipts",
        _owner("table_id", "tables.id", key=True),
        sa.Column("command", sa.LargeBinary, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "members",
        sa.Column("user_id", sa.Text, primary_key=True),
        _owner("table_id", "tables.id", key=True, index=True),
        sa.Column("present", sa.Boolean, nullable=False),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, nullable=False, index=True),
        sa.Column("ended_at", sa.BigInteger, nullable=False),
        sa.Column("share", sa.Text, index=True, unique=True),
        sa.Column("record", sa.LargeBinary, nullable=False),
        sa.Column("replay", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "match_players",
        sa.Column("user_id", sa.Text, primary_key=True),
        sa.Column("ended_at", sa.BigInteger, primary_key=True),
        _owner("match_id", "matches.id", key=True, index=True),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("won", sa.Boolean),
        sa.Column("score", sa.Integer),
    )
    op.create_table(
        "invitations",
        sa.Column("id", sa.Text, primary_key=True),
        _owner("table_id", "tables.id", index=True),
        _owner("sender", "users.id", index=True),
        _owner("recipient", "users.id", index=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "blocks",
        _owner("user_id", "users.id", key=True),
        _owner("blocked", "users.id", key=True, index=True),
    )
