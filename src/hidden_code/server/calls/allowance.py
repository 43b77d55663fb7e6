"""How fast one person may send the call's messages."""

# Joining a full mesh takes a few messages for each of the others, all at once.
BURST = 200
PER_SECOND = 10

_COST_MS = 1000 // PER_SECOND


class Allowance:
    """A leaky bucket for each person, kept as the time at which it will be empty."""

    def __init__(self) -> None:
        self._empty_at: dict[str, int] = {}

    def spend(self, user: str, messages: int, now: int) -> bool:
        self._empty_at = {other: at for other, at in self._empty_at.items() if at > now}
        empty_at = self._empty_at.get(user, now) + messages * _COST_MS
        if empty_at > now + BURST * _COST_MS:
            return False
        self._empty_at[user] = empty_at
        return True
