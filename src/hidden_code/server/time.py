"""The server's sense of time: a seam, so that tests need not wait."""

import asyncio
import time
from collections.abc import Callable


class Time:
    def now(self) -> int:
        """Unix milliseconds."""
        return time.time_ns() // 1_000_000

    def call_at(self, when: int, callback: Callable[[], object]) -> asyncio.Handle:
        # A loop's timer can fire a moment early, when the deadline has not passed yet.
        delay = (when + 2 - self.now()) / 1000
        return asyncio.get_running_loop().call_later(delay, callback)
