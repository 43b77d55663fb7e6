import re

from playwright.sync_api import expect

from tests.support.browsing import staged

KEY = "[data-card]:is(.red, .blue, .neutral, .assassin)"


def test_from_picking_cards_to_the_tv_the_replay_and_a_rematch(gather, friend):
    party = gather().start()
    host, spymaster, operative = party.host, party.spymaster, party.operative
    tv = spymaster.context.new_page()
    tv.goto(f"{party.link}/tv")
    expect(tv.locator("[data-card]")).to_have_count(25)
    expect(spymaster.page).to_have_title(re.compile("^Your move"))

    meant, [assassin] = spymaster.hidden(party.team)[:3], spymaster.hidden("assassin")
    words = [spymaster.card(index).text_content() for index in meant]
    for index in meant:
        spymaster.card(index).click()
    expect(spymaster.field("count")).to_have_value("3")
    spymaster.press("Hide the key")
    expect(spymaster.page.locator(f"{KEY}, .picked, .roster .tag")).to_have_count(0)
    spymaster.field("clue").fill("xyzzy")
    spymaster.press("give")
    expect(tv.locator(".banner")).to_contain_text("xyzzy 3")
    expect(tv.locator(KEY)).to_have_count(0)

    operative.field("Message").fill("<i>this one?</i>")
    operative.press("Send")
    spymaster.page.reload()
    spymaster.sees("<i>this one?</i>")
    expect(spymaster.field("Message")).to_have_count(0)
    operative.reveal(assassin)
    expect(tv.locator(KEY)).to_have_count(25)

    operative.press("Replay")
    operative.sees("This evening: 1 game")
    operative.press("Share this replay")
    stranger = friend("Eve")
    stranger.page.goto(operative.field("The replay’s link").input_value())
    for word in words:
        expect(stranger.page.locator(".turn-line", has_text="Meant")).to_contain_text(word.upper())

    host.press("Rematch")
    expect(party.friends[1].page.locator(".team.red .spymaster .you")).to_be_visible()
    expect(host.page.locator(KEY)).to_have_count(0)


def test_a_shared_adult_replay_warns_first(friend, server):
    async def play(venue):
        people = await venue.lobby(language="ru")
        await people[0].do("configure", settings={"adult": True}, confirm=True)
        game = await venue.seat(people)
        match = (await game.win())["match"]
        return (await game.host.ask("PUT", f"matches/{match}/share")).json["url"]

    eve = friend("Eve")
    eve.page.goto(staged(server.url, play))
    eve.sees("words for adults only")
    expect(eve.page.locator("[data-card]")).to_have_count(0)
    eve.press("Show the game")
    expect(eve.page.locator("[data-card]")).to_have_count(25)
