"""`kill -9` at random moments under load, against the clients' own record of every ack."""

import asyncio
import os
from itertools import count
from random import Random

import aiohttp
import pytest

KILLS = int(os.environ.get("FAULT_KILLS", "3"))
TABLES = 8
DROPPED = (aiohttp.ClientError, ConnectionError, TypeError)  # The last: a close where text was due.


class Ledger:
    """Plays one table as fast as it can, resending what was not acknowledged."""

    def __init__(self, game):
        self.game = game
        self.first_version = game.host.view["version"]
        self.versions = []
        self.matches = []
        self.unanswered = None
        self._ids = count()

    def next_command(self):
        table = self.game.host.table
        if table["phase"] == "over":
            self.matches.append(table["result"]["match"])
            return self.game.host, {"kind": "rematch"}
        turn = table["turn"]
        team = {
            p.view["you"]["role"]: p
            for p in self.game.people
            if p.view["you"]["team"] == turn["team"]
        }
        if turn["step"] == "clue":
            return team["spymaster"], {
                "kind": "clue",
                "turn": turn["number"],
                "word": "xyzzy",
                "count": 2,
            }
        if not turn["marks"]:  # A mark would be accepted twice, so only its receipt guards it.
            card = next(
                i
                for i, c in enumerate(team["spymaster"].table["cards"])
                if c["color"] == turn["team"] and not c["revealed"]
            )
            return team["operative"], {"kind": "mark", "turn": turn["number"], "card": card}
        return team["operative"], {
            "kind": "guess",
            "turn": turn["number"],
            "card": turn["marks"][0]["card"],
        }

    async def move(self):
        if self.unanswered is None:
            person, command = self.next_command()
            self.unanswered = person, command | {"id": str(next(self._ids))}
        person, command = self.unanswered
        ack = await person.send(**command)
        assert ack["type"] == "ack", ack
        self.versions.append(ack["version"])
        self.unanswered = None
        await self.game.all_see(ack)

    async def play_until_dropped(self, progress):
        with pytest.raises(DROPPED):  # noqa: PT012
            while True:
                await self.move()
                progress()

    async def come_back(self):
        await self.game.reconnect()
        acknowledged = self.first_version + len(self.versions)
        assert 0 <= self.game.host.view["version"] - acknowledged <= bool(self.unanswered)
        await self.move()


@pytest.mark.timeout(300 + 10 * KILLS)
async def test_no_acknowledged_move_is_lost_or_applied_twice_and_each_game_is_recorded_once(
    server, venue
):
    rng = Random(8)
    ledgers = [Ledger(await venue.game()) for _ in range(TABLES)]
    for _ in range(KILLS):
        moves, doomed_at = count(), rng.randrange(100, 300)

        def progress(moves=moves, doomed_at=doomed_at):
            if next(moves) == doomed_at:
                asyncio.get_running_loop().call_later(rng.random() / 100, server.process.kill)

        await asyncio.gather(*(ledger.play_until_dropped(progress) for ledger in ledgers))
        server.kill()
        server.start()
        await asyncio.gather(*(ledger.come_back() for ledger in ledgers))

    for ledger in ledgers:
        while ledger.game.host.table["phase"] == "over" or not ledger.matches:
            await ledger.move()
        start = ledger.first_version + 1
        assert ledger.versions == list(range(start, ledger.game.host.view["version"] + 1))
        recorded = (await ledger.game.host.get("me/export"))["matches"]
        assert sorted(match["id"] for match in recorded) == sorted(ledger.matches)
