"""Three real nodes behind Caddy, under load, against the clients' own record of every ack."""

import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack

import pytest

from hidden_code.client import Client
from tests.support.processes import ServerProcess
from tests.support.regulars import Regulars
from tests.support.services import Caddy, free_port
from tests.support.waiting import until

ROUNDS = int(os.environ.get("FAULT_ROUNDS", "1"))
TABLES = 6
MOVES_BETWEEN = 8


@pytest.fixture
def nodes(tmp_path, cluster):
    """They start together, on an empty database."""
    settings = cluster | {"rate_limits": "off"}
    nodes = [ServerProcess(tmp_path / f"node{n}", port=free_port(), **settings) for n in range(3)]
    with ExitStack() as running, ThreadPoolExecutor(len(nodes)) as starters:
        yield list(starters.map(running.enter_context, nodes))


@pytest.fixture
async def tables(tmp_path, nodes):
    async with AsyncExitStack() as opened:
        proxy = opened.enter_context(Caddy(tmp_path, [node.port for node in nodes]))
        tables = []
        for _ in range(TABLES):
            # The short timeout is so that a frozen node is soon given up.
            clients = [Client(proxy.url, socket_timeout=2) for _ in range(4)]
            for client in clients:
                opened.push_async_exit(client)
            tables.append(Regulars(clients, marking=True))
            await tables[-1].sit_down()
        yield tables


async def play_goes_on(tables):
    goals = [len(table.acks) + MOVES_BETWEEN for table in tables]
    await until(lambda: all(len(t.acks) >= goal for t, goal in zip(tables, goals, strict=True)), 90)


async def inflict_faults(tables, nodes, postgres, redis):
    await play_goes_on(tables)
    nodes[0].kill()
    await play_goes_on(tables)
    await asyncio.to_thread(nodes[0].start)

    nodes[1].process.send_signal(signal.SIGSTOP)
    await play_goes_on(tables)
    nodes[1].process.send_signal(signal.SIGCONT)
    await play_goes_on(tables)

    redis.stop()
    try:
        await play_goes_on(tables)
    finally:
        await asyncio.to_thread(redis.start)
    await play_goes_on(tables)

    postgres.stop()
    await asyncio.to_thread(postgres.start)
    await play_goes_on(tables)

    for node in nodes:
        await asyncio.to_thread(node.stop)
        await asyncio.to_thread(node.start)
        await play_goes_on(tables)


@pytest.mark.timeout(300 * ROUNDS)
async def test_no_fault_loses_an_acknowledged_move_and_all_end_on_one_version(
    tables, nodes, postgres, redis
):
    async def faults():
        for _ in range(ROUNDS):
            await inflict_faults(tables, nodes, postgres, redis)

    async def play(table):
        while not trial.done() or not table.matches or table.places[0].view.table.result:
            await table.move()
            await asyncio.sleep(0.05)  # A pace that leaves the machine time to restart things.

    async with asyncio.TaskGroup() as tasks:
        trial = tasks.create_task(faults())
        for table in tables:
            tasks.create_task(play(table))

    for table in tables:
        last = table.first_version + len(table.acks)
        assert table.acks == list(range(table.first_version + 1, last + 1))
        assert [place.version for place in table.places] == [last] * 4
        async with Client(nodes[2].url, table.clients[0].token) as host:
            assert (await host.join(table.table_id)).version == last
            recorded = (await host.request("GET", "me/export"))["matches"]
        assert sorted(match["id"] for match in recorded) == sorted(table.matches)
