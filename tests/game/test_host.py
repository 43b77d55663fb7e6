import pytest

from hidden_code.game import commands as c
from hidden_code.game import log
from hidden_code.game.teams import Seat
from tests.support.tabletop import FOUR, Tabletop, refused

FIVE = FOUR | {"fay": ("blue", "operative")}


@pytest.fixture
def game():
    return Tabletop.playing(watching=["eve"], clue_seconds=90)


@pytest.mark.parametrize(
    "command",
    [c.Pause(), c.Resume(), c.Kick("cat"), c.HandOver("bob"), c.MoveIn("eve", "red", "spymaster")],
)
def test_only_the_host_keeps_order(game, command):
    with refused("not_host"):
        game.do("bob", command)


def test_a_latecomer_may_sit_down_as_an_operative_only(game):
    with refused("operatives_only"):
        game.do("eve", c.Sit("red", "spymaster"))
    game.do("eve", c.Sit("red"))
    game.clue("ann", "things", 1)
    game.guess("eve", "apple")
    assert log.Seated("eve", "eve", Seat("red", "operative")) in game.table.log


def test_the_host_may_lock_the_seats(game):
    game.configure(seats_locked=True)
    with refused("seats_locked"):
        game.do("eve", c.Sit("red"))


def test_nobody_switches_team_not_even_by_leaving_first():
    game = Tabletop.playing(FIVE)
    with refused("seat_fixed"):
        game.do("fay", c.Sit("red"))
    game.do("fay", c.Leave())
    game.arrive("fay")
    with refused("seat_fixed"):
        game.do("fay", c.Sit("red"))
    game.do("fay", c.Sit("blue"))


@pytest.mark.parametrize(
    "setting", [{"language": "ru"}, {"difficulty": "hard"}, {"rules": "classic"}]
)
def test_words_and_rules_change_only_in_the_lobby(game, setting):
    with refused("not_in_lobby"):
        game.configure(**setting)


def test_a_removed_player_stays_out_until_the_host_allows_them_back(game):
    game.do("ann", c.Kick("eve"))
    with refused("removed"):
        game.arrive("eve")
    with refused("not_at_table"):
        game.do("eve", c.Sit("red"))
    game.do("ann", c.Readmit("eve"))
    game.arrive("eve")
    assert game.table.log[1:] == (log.Removed("ann", "eve"), log.Readmitted("ann", "eve"))


def test_whoever_saw_the_key_never_guesses_on_that_board(game):
    game.do("ann", c.Kick("cat"))
    game.do("ann", c.Readmit("cat"))
    game.arrive("cat")
    assert {card.color for card in game.view("cat").cards} == {None}
    with refused("saw_key"):
        game.do("cat", c.Sit("blue"))
    game.do("dan", c.Leave())
    with refused("cannot_be_moved"):
        game.do("ann", c.MoveIn("cat", "blue", "operative"))

    game.do("ann", c.NewGame())
    game.do("cat", c.Sit("blue"))


def test_a_gap_pauses_the_game_and_says_what_is_missing_until_it_is_filled(game):
    game.wait(10)
    game.do("dan", c.Leave())
    assert (game.view("eve").paused, game.view("eve").gaps) == (True, [Seat("blue", "operative")])
    with refused("seat_empty"):
        game.do("ann", c.Resume())
    game.wait(600)
    game.do("eve", c.Sit("blue"))
    assert (game.view("eve").paused, game.seconds_left) == (False, 80)


def test_filling_a_gap_does_not_end_the_hosts_own_pause(game):
    game.do("ann", c.Pause())
    game.do("dan", c.Watch())
    game.do("eve", c.Sit("blue"))
    assert game.table.paused


def test_only_an_operative_who_can_be_spared_is_moved_across():
    game = Tabletop.playing(FIVE)
    game.do("cat", c.Leave())
    with refused("cannot_be_moved"):
        game.do("ann", c.MoveIn("bob", "blue", "spymaster"))
    game.do("bob", c.Leave())
    game.do("ann", c.MoveIn("fay", "red", "operative"))
    assert game.seats["fay"] == ("red", "operative")


def test_a_spymaster_is_replaced_only_after_sixty_seconds_away():
    game = Tabletop.playing(FIVE)
    game.disconnect("cat")
    game.wait(59)
    with refused("no_opening"):
        game.do("ann", c.MoveIn("dan", "blue", "spymaster"))
    game.wait(1)
    assert game.view("ann").openings[0].candidates == ["dan", "fay"]
    game.do("ann", c.MoveIn("dan", "blue", "spymaster"))

    assert game.table.log[-1] == log.Seated("ann", "dan", Seat("blue", "spymaster"), "cat")
    assert game.view("dan").cards[0].color == "red"
    assert game.view("cat").cards[0].color is None
    with refused("saw_key"):
        game.do("cat", c.Sit("blue"))


def test_the_host_hands_over_to_someone_who_is_connected(game):
    game.disconnect("bob")
    with refused("not_connected"):
        game.do("ann", c.HandOver("bob"))
    game.do("ann", c.HandOver("eve"))
    assert (game.table.host, game.table.log[-1]) == ("eve", log.HostChanged("ann", "eve"))


def test_after_sixty_seconds_hosting_passes_to_whoever_has_been_there_longest():
    game = Tabletop.playing()
    game.clue("ann", "things", 1)
    game.disconnect("ann", "bob")
    game.wait(59)
    assert game.table.host == "ann"
    game.wait(1)
    assert game.table.host == "cat"
    game.wait(240)
    game.connect("bob")
    game.guess("bob", "apple")
    assert (game.table.host, game.seats["ann"]) == ("cat", ("red", "spymaster"))


def test_a_table_always_has_a_host_while_anyone_is_at_it():
    game = Tabletop("ann", "bob")
    game.do("ann", c.Leave())
    assert game.table.host == "bob"
    game.do("bob", c.Leave())
    game.arrive("cat")
    assert game.table.host == "cat"


def test_the_log_can_still_name_those_who_left(game):
    game.do("dan", c.Leave())
    game.do("eve", c.Leave())
    assert [person.name for person in game.view("ann").departed] == ["Dan"]
