"""Opens many tables, and plays them at a given rate for a given time."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from statistics import quantiles
from typing import TypeVar

import aiohttp

from .servers import Usage
from .tables import Table

AT_ONCE = 40
PATIENCE_SECONDS = 300

T = TypeVar("T")
Kind = TypeVar("Kind", bound=Table)


@dataclass(frozen=True)
class Figures:
    moves: int
    moves_a_second: float
    cpu_us: float
    p50_ms: float
    p99_ms: float

    def __str__(self) -> str:
        return (
            f"{self.moves_a_second:5.0f} moves/s, {self.cpu_us:5.0f} µs CPU a move, "
            f"p50 {self.p50_ms:.1f} ms, p99 {self.p99_ms:.1f} ms"
        )


async def for_each(items: Sequence[T], work: Callable[[T], Awaitable[object]]) -> None:
    waiting = iter(items)

    async def worker() -> None:
        for item in waiting:
            await work(item)

    async with asyncio.timeout(PATIENCE_SECONDS):
        await asyncio.gather(*(worker() for _ in range(AT_ONCE)))


@asynccontextmanager
async def opened(kind: type[Kind], count: int, *urls: str) -> AsyncIterator[list[Kind]]:
    async def begin(table: Kind) -> None:
        await table.open()
        for _ in range(table.number % 20 + 1):  # So that games are at all stages.
            await table.move()

    options = {"connector": aiohttp.TCPConnector(limit=0), "cookie_jar": aiohttp.DummyCookieJar()}
    async with aiohttp.ClientSession(**options) as http:  # type: ignore[arg-type]
        tables = [kind(http, urls, number) for number in range(count)]
        await for_each(tables, begin)
        yield tables
        await for_each(tables, lambda table: table.close())


async def play(tables: Sequence[Table], rate: int, seconds: float, *servers: Usage) -> Figures:
    """Moves are evenly spaced. A table that falls behind moves at once, so saturation shows as a
    lower rate than was asked for."""
    began, cpu_before = time.perf_counter(), sum(server.cpu_seconds for server in servers)
    latencies: list[float] = []

    async def keep_playing(position: int, table: Table) -> None:
        due = began + position / rate
        while max(due, now := time.perf_counter()) < began + seconds:
            await asyncio.sleep(due - now)
            sent = time.perf_counter()
            await table.move()
            latencies.append(time.perf_counter() - sent)
            due += len(tables) / rate

    async with asyncio.timeout(seconds + PATIENCE_SECONDS):
        await asyncio.gather(*(keep_playing(*each) for each in enumerate(tables)))
    moves, elapsed = len(latencies), time.perf_counter() - began
    cpu = sum(server.cpu_seconds for server in servers) - cpu_before
    cuts = quantiles(latencies, n=100)
    return Figures(moves, moves / elapsed, cpu / moves * 1e6, cuts[49] * 1e3, cuts[98] * 1e3)
