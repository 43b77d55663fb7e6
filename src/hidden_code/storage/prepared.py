"""Statements that run for every move: written in SQLAlchemy, but executed by the driver itself.

Going through the engine costs several times what SQLite takes to run them.
"""

from collections.abc import Mapping

from sqlalchemy import Connection, Dialect, Insert, Update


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
