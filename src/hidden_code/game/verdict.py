"""What the clue judge says about a clue."""

from typing import Literal

from msgspec import Struct

Grade = Literal["fine", "doubtful", "refused"]
Reason = Literal[
    "unrelated",
    "empty",
    "many_words",
    "no_letters",
    "too_long",
    "on_board",
    "form",
    "part",
    "compound",
]

_EXPLANATIONS: dict[Reason, str] = {
    "unrelated": "not related to a word on the board",
    "empty": "the clue is empty",
    "many_words": "a clue is one word",
    "no_letters": "a clue needs a letter or a digit",
    "too_long": "a clue has at most 40 characters",
    "on_board": "{card} is on the board",
    "form": "a form or close derivative of {card}",
    "part": "a part of {card}",
    "compound": "a compound that contains {card}",
}


class Verdict(Struct, frozen=True):
    grade: Grade
    reason: Reason
    card: str | None = None
    """The unrevealed word that the reason is about."""

    def explain(self) -> str:
        return _EXPLANATIONS[self.reason].format(card=self.card)


FINE = Verdict("fine", "unrelated")
