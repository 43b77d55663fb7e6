"""Statements that run for every move: written in SQLAlchemy, but executed by the driver itself.

Going through the engine costs several times what SQLite takes to run them.
"""

from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import Column, Connection, Dialect, Insert, Row, Update, bindparam, select

BATCH = 500


class Prepared:
    def __init__(self, statement: Insert | Update) -> None:
        self._statement = statement
        self._compiled: dict[str, tuple[str, list[str] | None]] = {}

    def run(self, db: Connection, values: Mapping[str, object]) -> int:
        """The number of rows that it changed."""
        sql, order = self._compiled.get(db.dialect.name) or self._compile(db.dialect)
        cursor = db.connection.cursor()
        cursor.execute(sql, values if order is None else [values[name] for name in order])
        return cursor.rowcount

    def _compile(self, dialect: Dialect) -> tuple[str, list[str] | None]:
        compiled = self._statement.compile(dialect=dialect)
        self._compiled[dialect.name] = (str(compiled), compiled.positiontup)
        return self._compiled[dialect.name]


def rows_with(
    db: Connection, keys: Collection[object], key: Column[Any], *others: Column[Any]
) -> list[Row[Any]]:
    """The rows that have any of these keys, which may be more than one statement can take."""
    query, wanted = select(key, *others).where(key.in_(bindparam("keys"))), list(keys)
    batches = (wanted[start : start + BATCH] for start in range(0, len(wanted), BATCH))
    return [row for batch in batches for row in db.execute(query, {"keys": batch})]
