"""Brings a database to today's schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from ..database import CannotOpen

NEWEST = "1"


def migrate(connection: Connection) -> None:
    if _revision(connection) == NEWEST:
        return  # Importing Alembic would be a good part of the time that a start takes.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    try:
        command.upgrade(config, NEWEST)
    except CommandError:
        raise CannotOpen("the data comes from a newer version of Hidden Code") from None


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return str(connection.scalar(text("SELECT version_num FROM alembic_version")))
