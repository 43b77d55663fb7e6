"""Loads the judge's dictionaries in a thread, so that no table waits for another's first clue."""

import asyncio

from ..words import judge
from ..words.catalogue import LANGUAGES


class Dictionaries:
    def __init__(self) -> None:
        self._loading = asyncio.get_running_loop().run_in_executor(None, _load)

    async def ready(self) -> None:
        await asyncio.shield(self._loading)


def _load() -> None:
    for language in LANGUAGES:
        judge.load(language)
