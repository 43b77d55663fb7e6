"""This node's copy of a stored table. It follows the store, and is never ahead of it."""

import contextlib
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from ..game.summary import listing_of
from ..game.table import Table
from ..storage import snapshots
from ..storage.database import Unavailable
from ..storage.tables import Snapshot
from .node import Node
from .notices import TABLE_LIST


class _Saved(msgspec.Struct):
    """It brings the state along, which spares every other node a read for every move."""

    version: int
    format: int
    same_deck: bool
    state: msgspec.Raw


class Replica:
    def __init__(
        self, node: Node, table_id: str, snapshot: Snapshot, changed: Callable[[], None]
    ) -> None:
        self.snapshot = snapshot
        self._node, self._id, self._changed = node, table_id, changed
        self._topic = f"table:{table_id}"
        node.bus.subscribe(self._topic, self._hear, self.refresh_soon)

    async def save(self, basis: Snapshot, table: Table, now: int, receipt: bytes | None) -> bool:
        """False if the table has moved on from `basis`, or already has this receipt."""
        node = self._node
        if (saved := await node.store.tables.save(self._id, basis, table, now, receipt)) is None:
            return False
        self._adopt(saved)
        if node.bus.shared:
            state = msgspec.Raw(snapshots.encode_state(table))
            news = _Saved(saved.version, snapshots.FORMAT, table.deck is basis.table.deck, state)
            node.bus.relay(self._topic, msgspec.json.encode(news))
        if listing_of(self._id, basis.table) != listing_of(self._id, table):
            node.bus.publish(TABLE_LIST, b"")
        return True

    async def refresh(self) -> None:
        if newer := await self._node.store.tables.load(self._id, self.snapshot.version):
            self._adopt(newer)

    def refresh_soon(self) -> None:
        async def refresh() -> None:
            with contextlib.suppress(Unavailable, snapshots.Damaged):  # The rounds will try again.
                await self.refresh()

        self._node.tasks.spawn(refresh())

    def close(self) -> None:
        self._node.bus.unsubscribe(self._topic, self._hear)

    def _adopt(self, snapshot: Snapshot) -> None:
        if snapshot.version > self.snapshot.version:
            self.snapshot = snapshot
            self._changed()

    def _hear(self, message: bytes) -> None:
        news, known = msgspec.json.decode(message, type=_Saved), self.snapshot
        if news.version == known.version + 1 and news.same_deck:
            table = snapshots.decode(news.format, bytes(news.state))
            self._adopt(Snapshot(news.version, replace(table, deck=known.table.deck)))
        elif news.version > known.version:
            self.refresh_soon()
