"""The seam between the stores and a database engine."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from sqlalchemy import Connection

T = TypeVar("T")


class CannotOpen(Exception):
    """The database cannot be used at all. The message is one line for whoever runs the server."""


class Unavailable(Exception):
    """A read or a write failed, and nothing was changed."""


class Database(Protocol):
    """Runs jobs off the event loop. A job may be run twice, so it touches only the database."""

    async def read(self, job: Callable[[Connection], T]) -> T: ...

    async def write(self, job: Callable[[Connection], T]) -> T:
        """Runs the job in a transaction, and returns only once that is on disk."""

    async def close(self) -> None: ...
