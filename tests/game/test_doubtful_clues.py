import msgspec
import pytest

from hidden_code.game import commands as c
from tests.support.tabletop import Tabletop, refused


@pytest.fixture
def classic():
    return Tabletop.playing(rules="classic", clue_seconds=45, turn_seconds=60, watching=["eve"])


def test_by_default_the_spymaster_is_warned_and_may_confirm():
    game = Tabletop.playing()
    with refused("clue_doubtful") as warning:
        game.clue("ann", "snowman", 1)
    assert warning.value.verdict.card == "snow"
    with refused("clue_refused"):
        game.clue("ann", "snow", 1, confirm=True)
    game.clue("ann", "snowman", 1, confirm=True)
    assert game.to_play == ("red", "guess")
    with refused("no_challenge"):
        game.move("cat", c.Challenge)


def test_the_rival_spymaster_allows_it_before_operatives_see_it(classic):
    classic.clue("ann", "snowman", 1, confirm=True)
    assert classic.view("cat").turn.proposal.clue.word == "snowman"
    for person in ("bob", "dan", "eve"):
        assert b"snowman" not in msgspec.json.encode(classic.view(person))
    with refused("not_your_move"):
        classic.move("ann", c.AllowClue)
    classic.move("cat", c.AllowClue)
    assert (classic.view("bob").turn.clue.word, classic.seconds_left) == ("snowman", 60)


def test_after_a_rejection_the_spymaster_tries_again_with_the_time_they_had(classic):
    classic.wait(40)
    classic.clue("ann", "snowman", 1)
    classic.wait(29)
    classic.move("cat", c.RejectClue)
    assert (classic.to_play, classic.seconds_left) == (("red", "clue"), 5)
    assert b"snowman" not in msgspec.json.encode(classic.view("bob"))


def test_thirty_seconds_of_silence_allow_the_clue_but_not_during_a_pause(classic):
    classic.clue("ann", "snowman", 1)
    classic.do("ann", c.Pause())
    classic.wait(100)
    classic.do("ann", c.Resume())
    classic.wait(29)
    assert classic.to_play == ("red", "approval")
    classic.wait(1)
    assert classic.to_play == ("red", "guess")


def test_after_two_rejections_only_a_fine_clue_will_do(classic):
    for word in ("snowman", "apples"):
        classic.clue("ann", word, 1)
        classic.move("cat", c.RejectClue)
    with refused("clue_rejected_twice"):
        classic.clue("ann", "dragons", 1)
    classic.clue("ann", "winter", 1)


def test_with_no_rival_connected_a_doubtful_clue_is_refused(classic):
    classic.disconnect("cat")
    with refused("clue_needs_rival"):
        classic.clue("ann", "snowman", 1)


def challenged(game, host):
    if host != "ann":
        game.do("ann", c.HandOver(host))
    game.clue("ann", "rhyme", 1)
    game.wait(10)
    game.move("cat", c.Challenge)


@pytest.mark.parametrize(("host", "upholder"), [("dan", "ann"), ("eve", "eve"), ("bob", "bob")])
def test_a_challenge_passes_the_turn_if_conceded_or_upheld(classic, host, upholder):
    challenged(classic, host)
    classic.move(upholder, c.Uphold)
    assert classic.to_play == ("blue", "clue")


@pytest.mark.parametrize("host", ["cat", "dan"])
def test_a_host_on_the_challengers_team_cannot_uphold(classic, host):
    challenged(classic, host)
    with refused("not_your_move"):
        classic.move(host, c.Uphold)
    classic.move("ann", c.Dismiss)
    assert classic.to_play == ("red", "guess")


def test_the_giver_cannot_wave_away_a_challenge_that_the_host_could_uphold(classic):
    challenged(classic, "eve")
    with refused("not_your_move"):
        classic.move("ann", c.Dismiss)


def test_a_challenge_holds_the_clock_for_thirty_seconds_once_a_turn(classic):
    challenged(classic, "eve")
    with refused("wrong_step"):
        classic.guess("bob", "apple")
    classic.wait(30)
    assert (classic.to_play, classic.seconds_left) == (("red", "guess"), 50)
    with refused("no_challenge"):
        classic.move("cat", c.Challenge)


def test_there_is_no_challenge_after_the_first_guess(classic):
    classic.clue("ann", "rhyme", 1)
    classic.guess("bob", "apple")
    with refused("no_challenge"):
        classic.move("cat", c.Challenge)
