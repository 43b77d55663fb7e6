"""Chooses the database."""

from pathlib import Path

from .database import CannotOpen, Database
from .sqlite import SqliteDatabase

NEEDS_CLUSTER = "needs the extra `cluster`: in a clone, run pip install '.[cluster]'"


def open_database(folder: Path, url: str | None, *, guest: bool = False) -> Database:
    """A guest works beside a running server: it creates nothing and migrates nothing."""
    if url is None:
        return SqliteDatabase(folder, guest=guest)
    try:
        from .postgres import PostgresDatabase
    except ImportError:
        raise CannotOpen(f"PostgreSQL {NEEDS_CLUSTER}") from None
    return PostgresDatabase(url, guest=guest)
