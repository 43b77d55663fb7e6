"""Limits on rates. All are well above what twenty friends behind one router do."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from limits import parse
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter

from ..protocol.errors import Failure
from .crowding import Crowd

Rate = Literal[
    "new_users",
    "new_tables",
    "word_lists",
    "account_changes",
    "invitations",
    "invitations_to_one",
    "chat",
    "call_joins",
    "call_messages",
    "wrong_passwords",
    "wrong_passwords_from_address",
]

RATES: dict[Rate, str] = {
    "new_users": "300 per 10 minutes",
    "new_tables": "60 per hour",
    "word_lists": "120 per minute",
    "account_changes": "30 per 10 minutes",
    "invitations": "60 per hour",
    "invitations_to_one": "4 per hour",
    "chat": "10 per 10 seconds",
    "call_joins": "10 per 20 seconds",
    "call_messages": "300 per 20 seconds",
    "wrong_passwords": "8 per 5 minutes",
    "wrong_passwords_from_address": "150 per 10 minutes",
}


class Limits:
    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self.crowd = Crowd(enabled)
        self._rates = {name: parse(rate) for name, rate in RATES.items()}
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    async def spend(self, rate: Rate, *who: str) -> None:
        if self.enabled and not await self._limiter.hit(self._rates[rate], rate, *who):
            raise Failure("too_fast")

    @asynccontextmanager
    async def guessing(self, secret: str, guesser: str, address: str | None) -> AsyncIterator[None]:
        """Throttles tries at a password; the block raises a Failure for a wrong one.

        Nothing is counted against the secret alone, so one guesser never locks out another.
        """
        own: Rate = "wrong_passwords"
        shared: Rate = "wrong_passwords_from_address"
        if address and not await self._limiter.test(self._rates[shared], shared, address):
            raise Failure("too_fast")
        await self.spend(own, secret, guesser)  # Beforehand, or tries sent at once would all pass.
        try:
            yield
        except Failure:
            if address:
                await self.spend(shared, address)
            raise
        await self._limiter.clear(self._rates[own], own, secret, guesser)
