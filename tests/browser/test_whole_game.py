import pytest
from playwright.sync_api import expect

from tests.support.browsing import DESKTOP, PHONE, Party
from tests.support.processes import ServerProcess


@pytest.mark.parametrize(
    ("language", "names", "clue", "viewport", "host_name"),
    [
        ("en", ["Ann", "Bob", "Cat", "Dan"], "Xyzzy", DESKTOP, "127.0.0.1"),
        # Plain HTTP to another machine, as on a home network, where some browser APIs are missing.
        ("ru", ["Аня", "Боря", "Вера", "Гоша"], "Глокая", PHONE, "lan.test"),
    ],
)
def test_four_friends_play_to_a_win_through_a_reload_and_a_restart(
    tmp_path, friend, language, names, clue, viewport, host_name
):
    with ServerProcess(tmp_path / "data") as server:
        friends = [friend(name, language, viewport) for name in names]
        party = Party(friends, f"http://{host_name}:{server.port}").start()
        spymaster, operative = party.spymaster, party.operative
        agents = spymaster.hidden(party.team)
        assert operative.hidden(party.team) == []
        assert operative.card(0).text_content().isascii() == (language == "en")

        spymaster.give_clue(clue, 1)
        operative.reveal(agents.pop())
        operative.press("end_turn")
        party.rival_spymaster.give_clue(clue, 2)
        party.rival_operative.reveal(spymaster.hidden("neutral")[0])
        spymaster.give_clue(clue, "unlimited")
        operative.reveal(agents.pop())

        for each in friends:
            each.page.reload()
            each.sees(clue)
        operative.mark(agents[-1])
        expect(party.rival_operative.card(agents[-1])).to_contain_text(operative.name)

        server.kill()
        operative.sees("offline")
        operative.page.locator(".actions .primary").click()
        server.start()
        expect(spymaster.card(agents.pop())).to_contain_class("revealed")

        for agent in agents:
            operative.reveal(agent)
        for each in friends:
            each.sees(f"{party.team}_wins")
            expect(each.page.locator("[data-card].assassin")).to_have_count(1)

        party.host.press("new_game")
        party.start()
        party.spymaster.give_clue(clue, 1)
        party.operative.reveal(party.spymaster.hidden("assassin")[0])
        party.operative.sees(f"{party.rival}_wins")
