"""Loads each language's morphology once, whichever thread asks first."""

import threading
from typing import Literal, get_args

from hidden_code.words.judge.morphology import Morphology

Language = Literal["en", "ru"]

_loaded: dict[Language, Morphology] = {}
_locks = {language: threading.Lock() for language in get_args(Language)}


def load(language: Language) -> None:
    """Prepare for a table in this language. Blocks, so a server calls it from a worker thread.

    The other language is loaded too: a custom card or a clue may be in either script, and
    meeting one must not leave a load to the event loop.
    """
    for each in (language, *get_args(Language)):
        morphology(each)


def morphology(language: Language) -> Morphology:
    """The language's morphology, loaded now if it has not been yet."""
    if language not in _loaded:
        with _locks[language]:
            if language not in _loaded:
                _loaded[language] = _build(language)
    return _loaded[language]


def _build(language: Language) -> Morphology:
    # Imported here so that commands which never judge a clue do not pay for it.
    if language == "ru":
        from hidden_code.words.judge.russian import Russian

        return Russian()
    from hidden_code.words.judge.english import English

    return English()
