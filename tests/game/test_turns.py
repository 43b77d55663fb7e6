import pytest

from hidden_code.game import commands as c
from hidden_code.game.match import finished_match
from hidden_code.game.turn import Clue, Mark
from tests.support.tabletop import BLUE, FOUR, RED, Tabletop, grid, refused

WHOLE_KEY = grid("""
    R R R R R
    R R R R B
    B B B B B
    B B . . .
    . . . . X
""")


@pytest.fixture
def game():
    return Tabletop.playing(watching=["eve"])


def test_spymasters_see_the_key_and_the_others_only_what_is_revealed(game):
    game.clue("ann", "fruit", 1)
    game.guess("bob", "apple", "lemon")

    assert game.key_seen_by("ann") == game.key_seen_by("cat") == WHOLE_KEY
    for person in ("bob", "dan", "eve"):
        assert game.key_seen_by(person) == grid("""
            ? R ? ? ?
            ? ? ? ? ?
            ? ? ? B ?
            ? ? ? ? ?
            ? ? ? ? ?
        """)


@pytest.mark.parametrize("person", ["bob", "cat", "dan", "eve"])
def test_only_the_active_spymaster_gives_the_clue(game, person):
    with refused("not_your_move"):
        game.clue(person, "fruit", 1)


def test_there_is_one_clue_a_turn_and_it_is_shown_tidily(game):
    game.clue("ann", " Sci-\u202eFi ", 2)
    assert game.view("eve").turn.clue == Clue("Sci-Fi", 2)
    with refused("wrong_step"):
        game.clue("ann", "fruit", 1)


def test_a_board_word_is_refused_until_it_is_revealed(game):
    with refused("clue_refused"):
        game.clue("ann", "QUEEN", 1)
    game.clue("ann", "chess", 1)
    game.guess("bob", "queen")
    game.clue("cat", "QUEEN", 1)
    assert game.to_play == ("blue", "guess")


def test_nobody_guesses_or_ends_the_turn_before_the_clue(game):
    with refused("wrong_step"):
        game.guess("bob", "apple")
    with refused("wrong_step"):
        game.move("bob", c.EndTurn)


@pytest.mark.parametrize("person", ["ann", "cat", "dan", "eve"])
@pytest.mark.parametrize("kind", [c.Guess, c.MarkCard])
def test_only_the_active_operatives_touch_cards(game, person, kind):
    game.clue("ann", "fruit", 1)
    with refused("not_your_move"):
        game.move(person, kind, 0)


def test_a_count_of_n_allows_one_guess_more(game):
    game.clue("ann", "things", 2)
    for word, left in [("anchor", 3), ("apple", 2), ("bridge", 1)]:
        assert game.view("bob").turn.guesses_left == left
        game.guess("bob", word)
    assert game.to_play == ("blue", "clue")


@pytest.mark.parametrize("count", [0, "unlimited"])
def test_zero_and_unlimited_lift_the_cap(game, count):
    game.clue("ann", "things", count)
    game.guess("bob", *RED[:8])
    assert game.to_play == ("red", "guess")
    assert game.view("bob").turn.guesses_left is None


@pytest.mark.parametrize(("word", "blue_left"), [("pencil", 8), ("lemon", 7)])
def test_a_bystander_or_a_rival_agent_passes_the_turn(game, word, blue_left):
    game.clue("ann", "things", 3)
    game.guess("bob", word)
    assert game.to_play == ("blue", "clue")
    assert game.view("eve").agents_left.blue == blue_left


def test_a_card_is_revealed_once(game):
    game.clue("ann", "things", 3)
    game.guess("bob", "apple")
    with refused("card_unavailable"):
        game.guess("bob", "apple")


def test_the_turn_may_be_ended_with_no_guess(game):
    game.clue("ann", "things", 3)
    game.move("bob", c.EndTurn)
    assert game.to_play == ("blue", "clue")


@pytest.mark.parametrize("count", [0, 2, "unlimited"])
def test_classic_rules_demand_one_guess(count):
    game = Tabletop.playing(rules="classic")
    game.clue("ann", "things", count)
    assert "end_turn" not in game.can("bob")
    with refused("guess_first"):
        game.move("bob", c.EndTurn)
    game.guess("bob", "apple")
    game.move("bob", c.EndTurn)
    assert game.to_play == ("blue", "clue")


def test_ending_the_turn_twice_passes_one_turn(game):
    game.clue("ann", "things", 1)
    end_turn = c.EndTurn(game.turn.number)
    game.do("bob", end_turn)
    with refused("stale_turn"):
        game.do("bob", end_turn)


def test_marks_are_public_and_last_until_the_card_opens_or_the_turn_passes(game):
    game.clue("ann", "things", 3)
    for card in (0, 1, 2, 2):
        game.move("bob", c.MarkCard, card)
    game.move("bob", c.MarkCard, 1, marked=False)
    game.guess("bob", "anchor")
    assert game.view("eve").turn.marks == (Mark(2, "bob"),)
    game.move("bob", c.EndTurn)
    assert game.view("eve").turn.marks == ()


def test_the_team_can_still_act_when_two_have_marked_and_the_third_leaves():
    game = Tabletop.playing(FOUR | {"eve": ("red", "operative"), "fay": ("red", "operative")})
    game.clue("ann", "things", 3)
    for person in ("bob", "eve", "fay"):
        game.move(person, c.MarkCard, 0)
    game.do("fay", c.Leave())
    assert [mark.user for mark in game.turn.marks] == ["bob", "eve"]
    game.guess("eve", "anchor")
    assert game.view("eve").cards[0].revealed


def test_what_a_clue_meant_is_part_of_the_key(game):
    with refused("bad_targets"):
        game.clue("ann", "fruit", 2, targets=(game.card("apple"), game.card("lemon")))
    game.clue("ann", "fruit", 1, targets=(game.card("apple"),))
    assert game.view("bob").intents == ()
    assert game.view("cat").intents[0].cards == (1,)
    game.guess("bob", "zebra")
    assert game.view("bob").intents[0].cards == (1,)


def test_the_last_agent_wins_and_all_see_the_key(game):
    game.clue("ann", "things", 9)
    game.guess("bob", *RED)
    assert game.view("eve").result.winner == "red"
    assert game.key_seen_by("eve") == WHOLE_KEY
    with refused("not_playing"):
        game.guess("bob", "pencil")


def test_a_team_wins_even_when_the_rivals_reveal_its_last_agent(game):
    game.clue("ann", "things", 1)
    game.move("bob", c.EndTurn)
    game.clue("cat", "stuff", 6)
    game.guess("dan", *BLUE[:7])
    game.clue("ann", "things", 1)
    game.guess("bob", BLUE[7])
    assert (game.view("eve").result.winner, game.view("eve").result.ending) == ("blue", "agents")


def test_the_assassin_loses_at_once_and_the_record_says_so(game):
    game.clue("ann", "things", 1)
    before = game.table
    game.guess("bob", "zebra")

    match = finished_match(before, game.table, game.now)
    assert (match.params.starting_team, match.params.ended_by_assassin) == ("red", True)
    assert [(t.team, t.win_flag, [p.id for p in t.players]) for t in match.teams] == [
        ("red", False, ["ann", "bob"]),
        ("blue", True, ["cat", "dan"]),
    ]
    assert finished_match(game.table, game.table, game.now) is None


def test_new_game_keeps_settings_clears_seats_and_never_repeats_a_turn_number():
    game = Tabletop.playing(turn_seconds=45)
    game.clue("ann", "things", 1)
    game.guess("bob", "pencil")
    before = game.table
    with refused("not_host"):
        game.do("bob", c.NewGame())
    game.do("ann", c.NewGame())

    assert finished_match(before, game.table, game.now) is None
    assert (game.table.phase, game.seats, game.table.settings.turn_seconds) == ("lobby", {}, 45)
    game.start()
    assert game.turn.number == 3
    with refused("stale_game"):
        game.do("ann", c.NewGame(game=before.game.id))
