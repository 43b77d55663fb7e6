"""A finished game, whole, so that it can be looked at again."""

from msgspec import Struct

from . import log
from .log import Entry
from .settings import Language, Mode
from .table import Intent, Person, Table
from .views import CardView, Result, card_views, result_of


class Replay(Struct, frozen=True):
    mode: Mode
    language: Language
    adult: bool
    cards: list[CardView]
    log: tuple[Entry, ...]
    intents: tuple[Intent, ...]
    people: tuple[Person, ...]
    result: Result


def replay_of(table: Table) -> Replay:
    game, settings = table.live_game, table.settings
    result = result_of(game)
    assert result is not None, "a replay holds the key, so the game must be over"
    moves = tuple(entry for entry in table.log if isinstance(entry, log.MOVES))
    named = log.people_in(moves)
    people = tuple(Person(p.id, p.name) for p in table.everyone_named if p.id in named)
    cards = card_views(game, with_key=True)
    return Replay(
        settings.mode, settings.language, settings.adult, cards, moves, game.intents, people, result
    )
