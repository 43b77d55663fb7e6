"""How strongly a clue suggests a card."""

from collections.abc import Sequence

import numpy as np

from ..game.settings import Language
from ..words.spelling import plain
from .arrays import Floats
from .lexicon import Entry
from .network import Network


class Mind:
    has_vectors = False

    def __init__(self, language: Language, entries: Sequence[Entry]) -> None:
        self.language = language
        self.network = Network(entries)
        self._family = {w for e in entries if not e.adult for w in (e.headword, *e.associates)}

    def strengths(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        """A row for each clue and a column for each card, in log odds."""
        nodes = [self.network.node(plain(clue)) for clue in clues]
        rows = [row for row, node in enumerate(nodes) if node is not None]
        known = [node for node in nodes if node is not None]
        strengths = np.zeros((len(clues), len(cards)), np.float32)
        for column, card in enumerate(cards):
            if (node := self.network.node(plain(card))) is not None:
                everything = 6 * self.network.links(node) + 12 * self.network.overlaps(node)
                strengths[rows, column] = everything[known]
        return strengths

    def ideas(self, cards: Sequence[str], *, adult: bool) -> list[str]:
        """Words worth weighing as clues to these cards."""
        words = self.network.words
        nodes = [node for card in cards if (node := self.network.node(plain(card))) is not None]
        near = [words[other] for node in nodes for other in self.network.neighbours(node)[0]]
        return [w for w in dict.fromkeys(near + words[:200]) if adult or w in self._family]
