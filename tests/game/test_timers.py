import pytest

from hidden_code.game import commands as c
from hidden_code.game import log
from hidden_code.game.deadlines import next_deadline
from tests.support.tabletop import FOUR, Tabletop, refused


@pytest.fixture(params=["hidden_code", "classic"])
def game(request):
    return Tabletop.playing(rules=request.param, clue_seconds=30, turn_seconds=60, watching=["eve"])


def test_timers_are_off_by_default():
    game = Tabletop.playing()
    game.wait(86_400)
    assert game.to_play == ("red", "clue")
    assert next_deadline(game.table, game.presence, game.now) is None


def test_the_turn_passes_once_when_the_clue_timer_runs_out(game):
    game.wait(29.999)
    assert game.to_play == ("red", "clue")
    game.wait(0.001)
    game.wait(0)
    assert (game.to_play, game.turn.number, game.seconds_left) == (("blue", "clue"), 2, 30)
    assert game.table.log[-1] == log.TimedOut("red")


def test_guessing_has_its_own_timer_and_each_own_agent_adds_fifteen_seconds(game):
    game.wait(20)
    game.clue("ann", "things", 3)
    game.wait(10)
    game.guess("bob", "anchor", "apple")
    assert game.seconds_left == 60 - 10 + 15 + 15
    game.wait(80)
    assert game.to_play == ("blue", "clue")


def test_an_own_agent_starts_no_timer_that_was_off():
    game = Tabletop.playing(clue_seconds=30)
    game.clue("ann", "things", 3)
    game.guess("bob", "anchor")
    assert game.seconds_left is None


def test_changing_the_running_timer_restarts_or_stops_it_and_is_announced(game):
    game.wait(20)
    game.configure(turn_seconds=90)
    game.configure(clue_seconds=30)
    assert game.seconds_left == 10
    game.configure(clue_seconds=45)
    assert game.seconds_left == 45
    game.configure(clue_seconds=None)
    assert game.seconds_left is None
    assert game.table.log[1:] == (
        log.TimerChanged("ann", "turn_seconds", 90),
        log.TimerChanged("ann", "clue_seconds", 45),
        log.TimerChanged("ann", "clue_seconds", None),
    )


def test_a_pause_freezes_the_clock_and_accepts_no_move(game):
    game.wait(12)
    game.do("ann", c.Pause())
    game.wait(3600)
    with refused("paused"):
        game.clue("ann", "things", 1)
    game.do("ann", c.Resume())
    assert (game.to_play, game.seconds_left) == (("red", "clue"), 18)


def test_a_timer_changed_during_a_pause_waits_for_its_end(game):
    game.do("ann", c.Pause())
    game.configure(clue_seconds=90)
    game.wait(3600)
    game.do("ann", c.Resume())
    assert game.seconds_left == 90


def test_an_outage_never_costs_a_turn(game):
    game.disconnect(*FOUR)
    game.wait(2 * 86_400)
    game.connect("dan")
    assert (game.to_play, game.seconds_left) == (("red", "clue"), 15)
    game.wait(15)
    assert game.to_play == ("blue", "clue")


def test_a_short_absence_adds_no_time(game):
    game.disconnect(*FOUR)
    game.wait(25)
    game.connect("ann")
    assert game.seconds_left == 5


def test_the_timer_still_works_in_a_third_game(game):
    for _ in range(2):
        game.do("ann", c.NewGame())
        game.start()
        first = game.turn.number
        game.wait(30)
        assert game.turn.number == first + 1


def test_the_log_of_a_game_left_running_stays_bounded(game):
    for _ in range(400):
        game.wait(30)
    assert (len(game.table.log), game.table.log_start) == (300, 101)
