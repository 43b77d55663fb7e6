import signal
import sqlite3
from contextlib import closing

import pytest

from hidden_code.storage import sqlite
from tests.support.processes import ServerProcess
from tests.support.visitors import Venue


def database_of(venue):
    return closing(sqlite3.connect(venue.folder / sqlite.FILE_NAME, isolation_level=None))


@pytest.fixture(autouse=True)
def give_up_quickly(monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0.2)


async def test_after_kill_9_every_table_goes_on_with_its_seats_clock_and_log(tmp_path):
    with ServerProcess(tmp_path / "data") as server:
        venue = Venue(server.url)
        async with venue.http:
            games = [await venue.game(turn_seconds=90) for _ in range(3)]
            for game in games:
                await game.clue()
                await game.guess(game.hidden()[0])
            before = [game.people[3].table for game in games]
            server.kill()
            server.start()
            for game, table in zip(games, before, strict=True):
                await game.reconnect()
                assert game.people[3].table == table
                await game.guess(game.hidden()[0])

            server.process.send_signal(signal.SIGTERM)
            assert await games[0].host.closed() == 1012
        assert server.process.wait() == 0


async def test_a_locked_database_does_not_cost_a_turn(venue):
    game = await venue.game(clue_seconds=30)
    with database_of(venue) as database:
        database.execute("BEGIN IMMEDIATE")
        venue.time.advance(31)
        assert (await game.host.send("pause"))["code"] == "not_saved"
    await game.clue()
    assert game.turn["number"] == 1
