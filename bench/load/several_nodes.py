"""The scenario for nodes on PostgreSQL and Redis."""

import asyncio
import time
from contextlib import ExitStack
from pathlib import Path

import aiohttp
import psycopg

from tests.support.services import Caddy, Postgres, Redis

from .running import opened, play
from .servers import Server, Usage
from .tables import HiddenCodeTable

TABLES = 100
RATE = 100  # All of it shares one machine, which must not be saturated.
PINGS = 10_000


async def cluster(data: Path, seconds: int) -> None:
    with Postgres(data) as postgres, Redis(data) as redis:
        services = [Usage(postgres.process.pid), Usage(redis.process.pid)]
        for count in (1, 2, 3):
            url = postgres.new_database()
            with ExitStack() as running:
                nodes = [
                    running.enter_context(
                        Server.hidden_code(data, database_url=url, redis_url=redis.url)
                    )
                    for _ in range(count)
                ]
                await _cost_of_a_move(nodes, services, url, seconds)
                if count == 3:
                    await _cost_of_a_ping(nodes[0])
                    with Caddy(data, [int(node.port) for node in nodes]) as proxy:
                        await _death(nodes[0], proxy.url)


async def _cost_of_a_move(
    nodes: list[Server], services: list[Usage], database_url: str, seconds: int
) -> None:
    def spent() -> list[float]:
        with psycopg.connect(database_url) as db:
            [[log_bytes]] = db.execute("SELECT pg_current_wal_lsn() - '0/0'")
        return [*(service.cpu_seconds * 1e6 for service in services), float(log_bytes)]

    async with opened(HiddenCodeTable, TABLES, *(node.url for node in nodes)) as tables:
        before = spent()
        figures = await play(tables, RATE, seconds, *nodes)
        postgres, redis, log = (
            (end - start) / figures.moves for start, end in zip(before, spent(), strict=True)
        )
    print(f"{len(nodes)} nodes: {figures}")
    print(f"{'':9}PostgreSQL {postgres:.0f} µs and {log:.0f} bytes of log, Redis {redis:.0f} µs")


async def _cost_of_a_ping(node: Server) -> None:
    """A browser sends one every five seconds."""
    async with aiohttp.ClientSession() as http, http.ws_connect(f"{node.url}/api/v1/socket") as tab:
        before = node.cpu_seconds
        for _ in range(PINGS):
            await tab.send_json({"type": "ping"})
            await tab.receive()
        print(f"a ping: {(node.cpu_seconds - before) / PINGS * 1e6:.0f} µs CPU")


async def _death(node: Server, proxy_url: str) -> None:
    async with opened(HiddenCodeTable, TABLES, proxy_url) as tables:
        playing = asyncio.ensure_future(play(tables, RATE, 2))
        await asyncio.sleep(1)
        sockets, began = await node.metric("sockets"), time.perf_counter()
        node.process.kill()
        await playing
        await asyncio.gather(*(table.move() for table in tables))
        print(
            f"a node with {sockets:.0f} sockets dies: every table has moved again, "
            f"with all its players, within {time.perf_counter() - began:.1f} s"
        )
