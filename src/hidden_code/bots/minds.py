"""Loads each language's mind once, when it is first needed."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..game.settings import Language
from ..settings import ServerSettings

if TYPE_CHECKING:
    from .mind import Mind


class Minds:
    def __init__(self, settings: ServerSettings) -> None:
        self._settings = settings
        self._basic: dict[Language, Mind] = {}
        self._lock = threading.Lock()

    def basic(self, language: Language) -> Mind:
        """The mind that knows the lexicon alone. Blocks for about a second the first time."""
        from ..words import judge
        from .lexicon import read_lexicon
        from .mind import Mind

        with self._lock:
            if language not in self._basic:
                judge.load(language)
                self._basic[language] = Mind(language, read_lexicon(language))
            return self._basic[language]

    def get(self, language: Language, on_progress: Callable[[int], None] = lambda _: None) -> Mind:
        """The best mind to be had."""
        return self.basic(language)
