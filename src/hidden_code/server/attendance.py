"""Who has a socket open at one table, on any node."""

from collections import Counter
from collections.abc import Callable

from ..game.presence import Presence
from ..game.table import MAX_REMEMBERED
from .node import Node
from .shares import Shares


class Attendance:
    def __init__(self, node: Node, table_id: str, changed_elsewhere: Callable[[], None]) -> None:
        self._node = node
        self._changed_elsewhere = changed_elsewhere
        self._sockets: Counter[str] = Counter()
        self._arrivals = Shares(node, f"presence:{table_id}", int, self._hear)
        self._connected_since: dict[str, int] = {}
        self._left_at: dict[str, int] = {}

    @property
    def presence(self) -> Presence:
        # A node that is cut off cannot tell who is absent, and so replaces nobody.
        node = self._node
        known_since = self._arrivals.known_since if node.bus.connected else node.time.now()
        return Presence(known_since, self._connected_since, self._left_at)

    def arrive(self, user: str) -> None:
        self._sockets[user] += 1
        if user not in self._arrivals.own:
            self._arrivals.own[user] = self._node.time.now()
            self._arrivals.announce()
            self._merge()

    def depart(self, user: str) -> None:
        self._sockets[user] -= 1
        if not self._sockets[user]:
            del self._sockets[user]
            self._arrivals.own.pop(user, None)
            self._arrivals.announce()
            self._merge()

    def note_outage(self) -> None:
        """Nobody could move until now, which the clock treats like nobody being here."""
        self._connected_since.update(dict.fromkeys(self._connected_since, self._node.time.now()))

    def close(self) -> None:
        self._arrivals.close()

    def _hear(self) -> None:
        self._merge()
        self._changed_elsewhere()

    def _merge(self) -> None:
        present = dict(iter(self._arrivals))
        for user, since in present.items():
            self._connected_since.setdefault(user, since)
            self._left_at.pop(user, None)
        for user in self._connected_since.keys() - present.keys():
            del self._connected_since[user]
            self._left_at[user] = self._node.time.now()
            if len(self._left_at) > MAX_REMEMBERED:
                del self._left_at[next(iter(self._left_at))]
