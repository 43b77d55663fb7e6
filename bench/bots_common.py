"""What the benchmarks of the computer players share."""

from collections.abc import Sequence

from hidden_code.bots.arrays import Floats, unit
from hidden_code.bots.mind import Mind
from hidden_code.bots.minds import Minds
from hidden_code.bots.vectors.model import Model
from hidden_code.bots.vectors.sources import DEFAULTS, open_model
from hidden_code.game.settings import Language
from hidden_code.settings import ServerSettings
from hidden_code.words.catalogue import LEVELS, Catalogue
from hidden_code.words.spelling import plain


def load_mind(language: Language, vectors: str) -> Mind:
    mind = Minds(ServerSettings(vectors_en=vectors, vectors_ru=vectors)).get(language)
    if vectors != "off" and not mind.has_vectors:
        raise SystemExit(1)  # The reason has been logged.
    return mind


def level_words(language: Language) -> list[str]:
    sets = Catalogue().sets(language)
    return [word for level in LEVELS for word in sets[level].words]


class PlainVectors:
    """Cosines of a model's vectors, with no lexicon. They are centred on the built-in words."""

    def __init__(self, language: Language, name: str) -> None:
        self._model: Model = open_model(DEFAULTS[language] if name == "default" else name, _ignore)
        self._centre = unit(self._model.embed([*map(plain, level_words(language))])).mean(axis=0)

    def vectors(self, words: Sequence[str]) -> Floats:
        raw = unit(self._model.embed([*map(plain, words)]))
        return unit(raw - self._centre * raw.any(axis=1, keepdims=True))

    def rank(self, clue: str, cards: Sequence[str]) -> list[str]:
        vectors = self.vectors([clue, *cards])
        return [cards[index] for index in (-vectors[1:] @ vectors[0]).argsort(kind="stable")]


def _ignore(_: float) -> None:
    pass
