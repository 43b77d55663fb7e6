"""The 25 cards and their key."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from .teams import Team, rival

Color = Literal["red", "blue", "neutral", "assassin"]

BOARD_SIZE = 25


class Card(Struct, frozen=True, array_like=True):
    word: str
    color: Color
    revealed: bool = False


class Board(Struct, frozen=True):
    cards: tuple[Card, ...]
    starting_team: Team

    @classmethod
    def lay_out(cls, words: Sequence[str], starting_team: Team, rng: Random) -> "Board":
        shares: dict[Color, int] = {
            starting_team: 9,
            rival(starting_team): 8,
            "neutral": 7,
            "assassin": 1,
        }
        key = [color for color, share in shares.items() for _ in range(share)]
        rng.shuffle(key)
        return cls(tuple(map(Card, words, key)), starting_team)

    def reveal(self, index: int) -> "Board":
        cards = list(self.cards)
        cards[index] = replace(cards[index], revealed=True)
        return replace(self, cards=tuple(cards))

    def hidden(self, color: Color) -> list[int]:
        return [i for i, card in enumerate(self.cards) if card.color == color and not card.revealed]

    def agents_left(self, team: Team) -> int:
        return [card.color for card in self.cards if not card.revealed].count(team)

    def unrevealed_words(self) -> list[str]:
        return [card.word for card in self.cards if not card.revealed]
