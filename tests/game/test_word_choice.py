from itertools import pairwise

import pytest

from hidden_code.game import commands as c
from hidden_code.game import log
from hidden_code.words.catalogue import Catalogue
from tests.support.tabletop import FOUR, Tabletop, refused

RUSSIAN = Catalogue().sets("ru")


def boards(game, count):
    dealt = []
    for _ in range(count):
        game.start()
        dealt.append([card.word for card in game.table.game.board.cards])
        game.do("ann", c.NewGame())
    return dealt


def words_of(game, count):
    return [word for board in boards(game, count) for word in board]


def own_words(count):
    return tuple(f"agent {number}" for number in range(count))


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_no_word_repeats_until_the_level_is_used_up(language, difficulty):
    words = words_of(Tabletop(*FOUR, language=language, difficulty=difficulty), 16)
    assert len(set(words)) == 400
    assert set(words) <= set(Catalogue().sets(language)[difficulty].words)


def test_themes_mix_with_each_other_and_with_a_level():
    game = Tabletop(*FOUR, language="ru", themes=("sport", "kitchen"), use_level=False)
    themed = {*RUSSIAN["sport"].words, *RUSSIAN["kitchen"].words}
    assert set(words_of(game, 3)) <= themed
    game.configure(use_level=True)
    words = set(words_of(game, 3))
    assert words & themed
    assert words - themed


def test_there_is_no_adult_word_unless_the_host_confirmed():
    game = Tabletop(*FOUR, language="ru", themes=tuple(Catalogue().themes("ru")))
    with refused("adult_unconfirmed"):
        game.configure(adult=True)
    with refused("no_such_set"):
        game.configure(themes=("adult",))
    assert not set(words_of(game, 45)) & set(RUSSIAN["adult"].words)

    game.configure(adult=True, confirm=True)
    assert game.view("bob").log[-1] == log.AdultWordsOn("ann")
    assert set(words_of(game, 10)) & set(RUSSIAN["adult"].words)


def test_switching_to_english_drops_the_russian_sets_and_says_so():
    game = Tabletop(*FOUR, language="ru", themes=("sport",), use_level=False)
    game.configure(adult=True, confirm=True)
    game.configure(language="en")
    settings = game.table.settings
    assert (settings.themes, settings.adult, settings.use_level) == ((), False, True)
    assert game.table.log[-1] == log.SetsDropped()
    with refused("no_such_set"):
        game.configure(adult=True, confirm=True)


def test_a_custom_list_plays_alone_from_25_words_and_stays_for_the_next_games():
    game = Tabletop(*FOUR)
    game.do("ann", c.SetCustomWords(own_words(24)))
    game.configure(use_level=False)
    with refused("too_few_words"):
        game.start()
    game.do("ann", c.SetCustomWords(own_words(25)))
    assert [sorted(board) for board in boards(game, 2)] == [sorted(own_words(25))] * 2


@pytest.mark.parametrize(("size", "share"), [(1, 1), (10, 6), (444, 12), (5000, 19)])
def test_mixed_in_a_custom_list_gets_a_visible_share_of_every_board(size, share):
    game = Tabletop(*FOUR)
    game.do("ann", c.SetCustomWords(own_words(size)))
    for board in boards(game, 3):
        assert len(set(board) & set(own_words(size))) in (share, share + (size == 444))


def test_a_used_up_pool_comes_round_evenly():
    game = Tabletop(*FOUR)
    game.do("ann", c.SetCustomWords(own_words(60)))
    game.configure(use_level=False)
    dealt = boards(game, 12)
    assert {word for board in dealt[:3] for word in board} == set(own_words(60))
    for board, following in pairwise(dealt):
        assert not set(board) & set(following)


@pytest.mark.parametrize(
    ("language", "forms"), [("en", ("mouse", "Mice")), ("ru", ("кошка", "КОШКИ"))]
)
def test_no_board_holds_two_forms_of_one_word(language, forms):
    game = Tabletop(*FOUR, language=language)
    game.do("ann", c.SetCustomWords(own_words(24) + forms))
    game.configure(use_level=False)
    for board in boards(game, 10):
        assert len(set(board) & set(forms)) == 1
