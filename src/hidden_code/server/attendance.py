"""Counts each person's open sockets at one table."""

from collections import Counter

from ..game.presence import Presence
from ..game.table import MAX_REMEMBERED


class Attendance:
    def __init__(self, now: int) -> None:
        self._sockets: Counter[str] = Counter()
        self._connected_since: dict[str, int] = {}
        self._left_at: dict[str, int] = {}
        self.presence = Presence(now, self._connected_since, self._left_at)

    def arrive(self, user: str, now: int) -> None:
        self._sockets[user] += 1
        self._connected_since.setdefault(user, now)
        self._left_at.pop(user, None)

    def depart(self, user: str, now: int) -> None:
        self._sockets[user] -= 1
        if not self._sockets[user]:
            del self._sockets[user], self._connected_since[user]
            self._left_at[user] = now
            if len(self._left_at) > MAX_REMEMBERED:
                del self._left_at[next(iter(self._left_at))]

    def note_outage(self, now: int) -> None:
        """Nobody could move until now, which the clock treats like nobody being here."""
        self._connected_since.update(dict.fromkeys(self._connected_since, now))
