import msgspec
import pytest

from hidden_code.game import commands as c
from hidden_code.game.match import finished_match
from tests.support.tabletop import BLUE, RED, Tabletop, refused

PAIR = {"ann": ("red", "spymaster"), "bob": ("red", "operative")}
TRIO = {"ann": ("red", "spymaster"), "cat": ("blue", "spymaster"), "bob": (None, "operative")}


@pytest.fixture
def coop():
    return Tabletop.playing(PAIR, mode="coop", clue_seconds=30)


def idle_turn(game):
    game.clue("ann", "things", 1)
    game.move("bob", c.EndTurn)


@pytest.mark.parametrize("seed", range(6))
def test_two_start_coop_as_red_with_nine_agents(seed):
    game = Tabletop("ann", "bob", mode="coop", seed=seed)
    game.start()
    assert set(game.seats.values()) == set(PAIR.values())
    assert (game.turn.team, game.view("ann").agents_left.red) == ("red", 9)


def test_the_spymaster_covers_one_rival_agent_even_after_one_was_guessed(coop):
    coop.clue("ann", "things", 1)
    coop.guess("bob", "lemon")
    assert coop.to_play == ("blue", "cover")
    with refused("not_your_move"):
        coop.move("bob", c.Cover, coop.card("orbit"))
    with refused("not_rival_agent"):
        coop.move("ann", c.Cover, coop.card("pencil"))
    coop.move("ann", c.Cover, coop.card("orbit"))
    assert (coop.to_play, coop.view("bob").agents_left.blue) == (("red", "clue"), 6)


def test_when_the_clue_timer_expires_a_random_rival_agent_is_covered(coop):
    idle_turn(coop)
    coop.wait(30)
    assert (coop.to_play, coop.view("bob").agents_left.blue) == (("red", "clue"), 7)


def test_a_win_scores_the_rival_agents_still_uncovered(coop):
    idle_turn(coop)
    coop.move("ann", c.Cover, coop.card("orbit"))
    coop.clue("ann", "things", 9)
    before = coop.table
    coop.guess("bob", *RED)
    assert coop.view("bob").result.score == finished_match(before, coop.table, 0).score == 7


def test_the_team_loses_with_no_score_when_all_rival_agents_are_covered(coop):
    for word in BLUE:
        idle_turn(coop)
        coop.move("ann", c.Cover, coop.card(word))
    assert coop.view("bob").result.winner == "blue"
    assert b"score" not in msgspec.json.encode(coop.view("bob").result)


def test_latecomers_join_the_coop_team(coop):
    coop.arrive("eve")
    with refused("no_such_seat"):
        coop.do("eve", c.Sit("blue"))
    coop.do("eve", c.Sit("red"))


def test_three_start_with_a_shared_operative_and_a_chosen_seat_is_kept():
    game = Tabletop("ann", "bob", mode="shared_operative")
    game.do("bob", c.Sit("blue"))
    with refused("too_few_players"):
        game.start()
    game.arrive("cat")
    game.start()
    assert set(game.seats.values()) == set(TRIO.values())
    assert game.seats["bob"] == (None, "operative")


def test_the_shared_operative_guesses_for_both_and_neither_wins_nor_loses():
    game = Tabletop.playing(TRIO, mode="shared_operative", watching=["eve"])
    game.do("eve", c.Sit("red"))
    idle_turn(game)
    game.clue("cat", "stuff", 8)
    before = game.table
    game.guess("eve", *BLUE)

    match = finished_match(before, game.table, 0)
    assert [(t.win_flag, [p.id for p in t.players]) for t in match.teams] == [
        (False, ["ann"]),
        (True, ["cat"]),
    ]
    assert [player.id for player in match.shared_operatives] == ["bob", "eve"]


def test_a_change_of_mode_clears_the_seats_that_it_lacks():
    game = Tabletop(*TRIO, mode="shared_operative")
    for person, seat in TRIO.items():
        game.do(person, c.Sit(*seat))
    game.configure(mode="coop")
    assert game.seats == {"ann": ("red", "spymaster")}
