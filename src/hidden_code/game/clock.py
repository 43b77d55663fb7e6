"""A countdown that can be held. Times are Unix milliseconds."""

from msgspec import Struct

AGENT_BONUS_MS = 15_000
OUTAGE_GRACE_MS = 15_000
REVIEW_SECONDS = 30


class Clock(Struct, frozen=True, omit_defaults=True):
    """Running when `ends_at` is set, held when `held_ms` is, and off with neither."""

    ends_at: int | None = None
    held_ms: int | None = None

    @classmethod
    def start(cls, seconds: int | None, now: int) -> "Clock":
        return cls() if seconds is None else cls(ends_at=now + seconds * 1000)

    def running(self, run: bool, now: int) -> "Clock":
        if run and self.held_ms is not None:
            return Clock(ends_at=now + self.held_ms)
        if not run and self.ends_at is not None:
            # A deadline can only lie in the past here after an outage.
            return Clock(held_ms=self.ends_at - now if self.ends_at > now else OUTAGE_GRACE_MS)
        return self

    def extended(self, ms: int) -> "Clock":
        return self if self.ends_at is None else Clock(ends_at=self.ends_at + ms)
