"""Encodes one state of a table for its viewers."""

from typing import cast

import msgspec

from .. import protocol
from ..game.permissions import moment_of
from ..game.presence import Presence
from ..game.views import TableView, add_key, sees_key, table_view, you_view
from ..protocol.socket import View
from ..storage.tables import Snapshot


class Rendering:
    """The table is encoded once for each audience; only `you` is encoded for each viewer."""

    def __init__(self, snapshot: Snapshot, presence: Presence, now: int) -> None:
        self._version, self._table, self._now = snapshot.version, snapshot.table, now
        self._players = {player.id: player for player in self._table.players}
        self._moment = moment_of(self._table)
        self._public = table_view(self._table, presence, now, with_key=False)
        self._encoded: dict[bool, msgspec.Raw] = {}

    def for_viewer(self, user: str | None) -> bytes | None:
        """A user of None is a TV. Someone who is no longer at the table gets nothing."""
        viewer = None if user is None else self._players.get(user)
        if user is not None and viewer is None:
            return None
        with_key = sees_key(self._table, viewer)
        if with_key not in self._encoded:
            view = add_key(self._public, self._table) if with_key else self._public
            self._encoded[with_key] = msgspec.Raw(msgspec.json.encode(view))
        table = cast(TableView, self._encoded[with_key])
        you = you_view(self._table, viewer, self._moment)
        return msgspec.json.encode(View(protocol.VERSION, self._version, self._now, you, table))
