"""The scenarios. docs/performance.md says what each measures."""

import argparse
import asyncio
import gc
import resource
import tempfile
import time
from pathlib import Path

import uvloop

from .running import for_each, opened, play
from .servers import Server
from .stock import stock
from .tables import SEATS, BoardgameIoTable, HiddenCodeTable, SocketIoTable, Table

WARM_UP_SECONDS = 3
PAGE_REQUESTS = 300


async def compare(data: Path, seconds: int) -> None:
    async def measure(name: str, server: Server, kind: type[Table]) -> None:
        with server:
            async with opened(server, kind, 1):  # Loads whatever loads on first use.
                idle = server.megabytes
            async with opened(server, kind, 251) as tables:
                await play(server, tables[1:], 500, WARM_UP_SECONDS)
                figures = await play(server, tables[1:], 500, seconds)
                each = (server.megabytes - idle) * 1024 / (len(tables) * SEATS)
        print(f"{name:13} {figures}, {each:.0f} KB a connection")

    await measure("Hidden Code", Server.hidden_code(data), HiddenCodeTable)
    await measure("boardgame.io", Server.baseline("boardgameio"), BoardgameIoTable)
    await measure("socket.io", Server.baseline("socketio"), SocketIoTable)


async def thousand(data: Path, seconds: int) -> None:
    with Server.hidden_code(data) as server:
        async with opened(server, HiddenCodeTable, 1000) as tables:
            for count in (100, 1000):
                print(
                    f"{count:4} tables in play:", await play(server, tables[:count], 500, seconds)
                )
            for rate in (1000, 4000):
                figures = await play(server, tables, rate, seconds)
                print(f"asked for {rate}: {figures}, {server.megabytes:.0f} MB")

            began = time.perf_counter()
            server.process.terminate()
            await asyncio.to_thread(server.process.wait, 60)
            print(f"SIGTERM: ended in {time.perf_counter() - began:.1f} s")
            began = time.perf_counter()
            with Server.hidden_code(data, server.port):
                await for_each(tables, HiddenCodeTable.connect)
                print(f"restart: all reconnected in {time.perf_counter() - began:.1f} s")


async def stored(data: Path, seconds: int) -> None:
    async def page_cost(server: Server, table: HiddenCodeTable, *routes: str) -> float:
        before, headers = server.cpu_seconds, {"Authorization": f"Bearer {table.tokens[0]}"}
        for route in routes * PAGE_REQUESTS:
            async with table.http.get(f"{server.url}/api/v1/{route}", headers=headers) as reply:
                reply.raise_for_status()
                await reply.read()
        return (server.cpu_seconds - before) / PAGE_REQUESTS * 1e3

    with Server.hidden_code(data) as server:
        async with opened(server, HiddenCodeTable, 1) as [table]:
            while not table.games:
                await table.play()
    for total, more in ((10_000, 10_000), (100_000, 90_000)):
        stock(data, more)
        with Server.hidden_code(data) as server:
            async with opened(server, HiddenCodeTable, 100) as tables:
                while tables[0].games < 20:
                    await tables[0].play()
                figures = await play(server, tables, 500, seconds)
                home = await page_cost(server, tables[0], "me/tables", "tables")
                history = await page_cost(server, tables[0], "me/matches")
        print(f"{total:6} stored: ready in {server.seconds_to_start:.1f} s, {figures}")
        print(f"{'':14} CPU for the home page {home:.1f} ms, for a history page {history:.1f} ms")


async def soak(data: Path, _seconds: int) -> None:
    async def five_games(table: HiddenCodeTable) -> None:
        wanted = table.games + 5
        while table.games < wanted:
            await table.play()
        await table.close()
        await table.connect()

    with Server.hidden_code(data) as server:
        async with opened(server, HiddenCodeTable, 100) as tables:
            for _ in range(6):
                await for_each(tables, five_games)
                print(f"{sum(table.games for table in tables):5} games: {server.megabytes:.1f} MB")


SCENARIOS = {scenario.__name__: scenario for scenario in (compare, thousand, stored, soak)}


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.load")
    parser.add_argument("--only", choices=SCENARIOS, action="append")
    parser.add_argument("--seconds", type=int, choices=range(1, 121), default=15, metavar="N")
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    gc.disable()  # The generator's own pauses would be counted as the server's.
    for name in options.only or SCENARIOS:
        print(f"== {name} ==", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            uvloop.run(SCENARIOS[name](Path(folder), options.seconds))
        gc.collect()


main()
