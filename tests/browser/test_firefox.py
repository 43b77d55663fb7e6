import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import PHONE, Friend, staged


@pytest.fixture
def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Firefox is not installed")
    with sync_playwright() as playwright:
        # This channel drives an ordinary Firefox, by WebDriver BiDi.
        yield playwright.firefox.launch(channel="moz-firefox", executable_path=program)


def test_a_game_is_joined_and_finished_in_firefox(firefox, server):
    async def clued(venue):
        game = await venue.game()
        await game.clue()
        return game.table_id, game.turn["team"], game.hidden()[0], game.hidden("assassin")[0]

    table, team, agent, assassin = staged(server.url, clued)
    eve = Friend(firefox, "Eve", viewport=PHONE, reduced_motion=None)
    eve.join(f"{server.url}/t/{table}")
    eve.press(f"Join {team.title()}")
    eve.reveal(agent)
    for index in (0, 24):
        expect(eve.card(index)).to_be_in_viewport(ratio=1)
    eve.reveal(assassin)
    eve.sees("The assassin was revealed")
    assert eve.faults == []
