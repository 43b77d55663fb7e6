"""Choosing a clue."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from ..words.judge import judge
from .mind import Mind
from .style import Style


class Key(NamedTuple):
    """The unrevealed words, as a spymaster sees them."""

    own: Sequence[str]
    rival: Sequence[str]
    neutral: Sequence[str]
    assassins: Sequence[str]

    @property
    def words(self) -> list[str]:
        return [*self.own, *self.rival, *self.neutral, *self.assassins]


class Plan(NamedTuple):
    clue: str
    targets: tuple[str, ...]


def choose_clue(
    mind: Mind, key: Key, style: Style, *, spent: Collection[str] = (), adult: bool = False
) -> Plan:
    clues = mind.ideas(key.own, adult=adult)
    strengths = mind.strengths(clues, key.words)
    own, others = strengths[:, : len(key.own)], strengths[:, len(key.own) :]
    margins = own - others.max(axis=1, keepdims=True, initial=1) - style.mistake_cost
    for row in np.argsort(-np.maximum(margins, 0).sum(axis=1), kind="stable"):
        if clues[row] not in spent and judge(mind.language, clues[row], key.words).grade == "fine":
            order = np.argsort(-own[row])[: max(1, (margins[row] > 0).sum())]
            return Plan(clues[row], tuple(key.own[column] for column in order))
    raise AssertionError("25 cards cannot rule out every idea")
