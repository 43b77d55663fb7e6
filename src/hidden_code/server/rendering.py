"""Encodes one state of a table for its viewers."""

from typing import cast

import msgspec

from .. import protocol
from ..game.presence import Presence
from ..game.views import TableView, sees_key, table_view, you_view
from ..protocol.socket import View
from ..storage.tables import Snapshot


class Rendering:
    """The table is encoded once for each audience; only `you` is encoded for each viewer."""

    def __init__(self, snapshot: Snapshot, presence: Presence) -> None:
        self._snapshot = snapshot
        self._presence = presence
        self._tables: dict[bool, msgspec.Raw] = {}

    def for_viewer(self, user: str | None, now: int) -> bytes | None:
        """A user of None is a TV. Someone who is no longer at the table gets nothing."""
        table = self._snapshot.table
        if (viewer := table.player(user)) is None and user is not None:
            return None
        with_key = sees_key(table, viewer)
        if with_key not in self._tables:
            view = table_view(table, self._presence, now, with_key=with_key)
            self._tables[with_key] = msgspec.Raw(msgspec.json.encode(view))
        encoded = cast(TableView, self._tables[with_key])
        you = you_view(table, viewer)
        return msgspec.json.encode(
            View(protocol.VERSION, self._snapshot.version, now, you, encoded)
        )
