from hidden_code.game import commands as c
from tests.support.tabletop import FOUR, Tabletop, refused


def computers(game):
    return [player for player in game.table.players if player.computer]


def test_computers_take_any_free_seat_and_count_toward_the_minimum():
    game = Tabletop("ann")
    game.do("ann", c.Sit("red", "spymaster"))
    with refused("seat_taken"):
        game.do("ann", c.AddComputer("red", "spymaster"))
    for seat in list(FOUR.values())[1:]:
        game.do("ann", c.AddComputer(*seat))
    game.start()
    assert [(p.computer, p.connected) for p in game.view("ann").players][1:] == [(True, True)] * 3


def test_a_computer_stands_in_for_someone_who_dropped_out():
    game = Tabletop.playing()
    with refused("no_opening"):
        game.do("ann", c.AddComputer("red", replaces="bob"))
    game.disconnect("bob", "cat")
    game.do("ann", c.AddComputer("red", replaces="bob"))
    with refused("seat_taken"):
        game.do("ann", c.AddComputer("blue", "spymaster"))
    game.wait(60)
    game.do("ann", c.AddComputer("blue", "spymaster"))
    assert [game.seats[p.id] for p in computers(game)] == [FOUR["bob"], FOUR["cat"]]
    assert not {"bob", "cat"} & set(game.seats)


def test_a_computer_is_never_the_host_nor_a_judge_of_doubtful_clues():
    game = Tabletop.playing(rules="classic")
    game.do("cat", c.Leave())
    game.do("ann", c.AddComputer("blue", "spymaster"))
    with refused("clue_needs_rival"):
        game.clue("ann", "snowman", 1)
    with refused("not_connected"):
        game.do("ann", c.HandOver(computers(game)[0].id))
    game.disconnect("ann", "bob", "dan")
    game.wait(60)
    assert game.table.host == "ann"


def test_computers_stay_for_the_next_game_and_go_without_a_ban():
    game = Tabletop("ann", mode="coop")
    game.do("ann", c.AddComputer("red", "spymaster"))
    game.start()
    game.do("ann", c.NewGame())
    game.do("ann", c.AddComputer("red", "operative"))
    [partner] = computers(game)
    game.do("ann", c.Kick(partner.id))
    assert (computers(game), game.table.removed) == ([], ())


def test_the_start_can_fill_the_empty_seats_with_computers():
    game = Tabletop("ann", "bob")
    game.do("bob", c.Sit("blue", "spymaster"))
    game.do("ann", c.Start(fill_with_computers=True))
    assert (len(computers(game)), game.seats["bob"]) == (2, ("blue", "spymaster"))
    assert (game.table.phase, game.table.gaps) == ("playing", [])
