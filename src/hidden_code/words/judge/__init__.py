"""The clue judge: is a clue fine, doubtful or refused beside the unrevealed words?"""

from collections.abc import Sequence
from typing import Literal

from hidden_code.game.verdict import FINE, Verdict
from hidden_code.words.spelling import comparable, tidy

Language = Literal["en", "ru"]
MAX_CLUE_LENGTH = 40


def load(language: Language) -> None:
    """Load the language's dictionary ahead of the first verdict."""


def lemmas(language: Language, word: str) -> frozenset[str]:
    """Keys such that two words are forms of one word when their sets meet."""
    return frozenset({comparable(word)})


def judge(language: Language, clue: str, unrevealed: Sequence[str]) -> Verdict:
    """The verdict on a clue."""
    clue = tidy(clue)
    if not clue:
        return Verdict("refused", "empty")
    if len(clue) > MAX_CLUE_LENGTH:
        return Verdict("refused", "too_long")
    if " " in clue:
        return Verdict("refused", "many_words")
    if not any(character.isalnum() for character in clue):
        return Verdict("refused", "no_letters")
    key = comparable(clue)
    for card in unrevealed:
        if comparable(card) == key:
            return Verdict("refused", "on_board", card)
    return FINE
