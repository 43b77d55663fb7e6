"""Real browsers in a call with nothing set up."""

from playwright.sync_api import expect

from tests.calls.talkers import all_hear, all_hear_and_see

# What a cheat would do to their own copy of the client: hide from it that it is silenced.
IGNORE_SILENCE = """() => {
  const parse = JSON.parse;
  JSON.parse = (text) => {
    const message = parse(text);
    for (const player of message.table?.players ?? []) player.silenced = null;
    for (const member of message.members ?? []) member.audio = member.video = true;
    return message;
  };
}"""

# After a reload the page may make no sound until it captures or is touched. The page has to speak
# first, because the browser takes any question from a test for a touch.
SLOW_MICROPHONE = """addEventListener("DOMContentLoaded", () => {
  probe.refuseWith = sessionStorage.refuseWith;
  const voice = () => document.querySelector("audio");
  probe.beforeCapture = async () => {
    await probe.until("a voice arrives", voice);
    console.log(`paused: ${voice().paused}`);
  };
  const toasts = () => document.querySelector(".toasts")?.textContent ?? "";
  const tell = () => toasts().includes("Tap anywhere") && console.log("asks for a tap");
  new MutationObserver(tell).observe(document.body, { childList: true, subtree: true });
});"""


def test_four_players_talk_through_a_game_in_which_spymasters_fall_silent(gather, serve):
    party = gather(serve(), 4).start()
    for talker in party.friends:
        talker.join_voice(camera=True)
    all_hear_and_see(party.friends)
    honest, cheat, guesser = party.spymaster, party.rival_spymaster, party.operative
    assert (
        guesser.ask("probe.figure(probe.receivers[args[0]], 'frameHeight')", honest.picture) <= 180
    )

    cheat.page.evaluate(IGNORE_SILENCE)
    honest.give_clue("xyzzy", 1)
    honest.sees("Muted for fair play")
    for medium in (honest.voice, honest.picture):
        guesser.gets_no_more(medium, while_hearing=party.rival_operative)
    for medium in (cheat.voice, cheat.picture):
        guesser.still_gets(medium)
        expect(guesser.page.locator(medium)).to_have_count(0)
    guesser.sees_tile(cheat, "spymaster")
    honest.hears(guesser)

    guesser.press("end_turn")
    guesser.hears(honest)
    guesser.watches(honest)

    party.host.press("Menu")
    party.host.press("new_game")
    party.host.press("new_game")
    expect(guesser.page.locator(".lobby")).to_be_visible()
    guesser.hears(honest)
    guesser.watches(honest)
    assert guesser.ask("probe.connections.length") == 3


def test_muting_push_to_talk_and_removal_stop_the_media(gather, serve):
    ann, bob, cat = talkers = gather(serve(), 3).friends
    for talker in talkers:
        talker.join_voice(camera=talker is bob)
    all_hear(talkers)
    ann.watches(bob)
    ann.sees_tile(bob, "speaking")

    bob.press("Mute microphone")
    ann.sees_tile(bob, "muted")
    ann.hears_silence_from(bob, while_hearing=cat)
    bob.press("Turn camera off")
    ann.gets_no_more(bob.picture, while_hearing=cat)
    assert bob.capturing == ["audio"]
    bob.press("Unmute microphone")
    ann.hears(bob)

    bob.press("Call settings")
    bob.field("Push to talk").click()
    bob.field("Volume: Cat").fill("25")
    expect(bob.page.locator(cat.voice)).to_have_js_property("volume", 0.25)
    bob.press("Close")
    ann.hears_silence_from(bob, while_hearing=cat)
    bob.page.keyboard.down("v")
    ann.hears(bob)
    bob.page.keyboard.up("v")
    ann.sees_tile(bob, "quiet")
    bob.button("Hold to talk").hover()
    bob.page.mouse.down()
    ann.hears(bob)

    ann.as_host("Remove", bob)
    bob.sees("The host removed you")
    ann.gets_no_more(bob.voice, while_hearing=cat)
    assert (bob.capturing, bob.ask("probe.open().length")) == ([], 0)
    assert ann.ask("probe.open().length") == 1


def test_the_call_survives_a_reload_a_restart_an_unplugging_and_a_second_tab(gather, serve):
    server = serve()
    party = gather(server, 3)
    ann, bob, cat = talkers = party.friends
    for talker in talkers:
        talker.join_voice(camera=talker is bob)
    all_hear(talkers)

    bob.page.reload()
    all_hear(talkers)
    ann.watches(bob)

    server.kill()
    ann.sees("offline")
    ann.hears(bob)
    # All three now join at the same moment.
    before = [talker.ask("probe.connections.length") for talker in talkers]
    server.start()
    for talker, count in zip(talkers, before, strict=True):
        talker.ask(
            "probe.until('it rejoins', () => probe.connections.length >= args[0])", count + 2
        )
    all_hear(talkers)
    ann.watches(bob)

    cat.ask(
        "probe.captured.forEach((track) => (track.stop(), track.dispatchEvent(new Event('ended'))))"
    )
    cat.ask("probe.until('it reopens', () => probe.captured.length === 2)")
    ann.hears(cat)

    first_tab, cat.page = cat.page, cat.context.new_page()
    cat.page.goto(party.link)
    cat.join_voice()
    expect(first_tab.get_by_text("The call moved to your other tab")).to_be_visible()
    assert first_tab.evaluate("probe.captured.every((track) => track.readyState === 'ended')")
    all_hear(talkers)
    assert ann.ask("probe.open().length") == 2


def test_after_a_reload_voices_start_with_the_microphone_or_else_with_a_tap(gather, serve):
    ann, bob = talkers = gather(serve(), 2).friends
    for talker in talkers:
        talker.join_voice()
    bob.page.add_init_script(SLOW_MICROPHONE)
    said = []
    bob.page.on("console", lambda message: said.append(message.text))

    with bob.page.expect_console_message(lambda message: message.text == "paused: true"):
        bob.page.reload()
    ann.hears(bob)
    bob.hears(ann)
    assert "asks for a tap" not in said

    bob.ask("sessionStorage.refuseWith = 'NotAllowedError'")
    with bob.page.expect_console_message(lambda message: message.text == "asks for a tap"):
        bob.page.reload()
    bob.page.mouse.click(1, 1)
    bob.hears(ann)
