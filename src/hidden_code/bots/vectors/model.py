"""What every kind of model offers."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from ..arrays import Floats

Progress = Callable[[float], None]
"""Is told the share of some work that is done, from 0 to 1."""


class Model(Protocol):
    """Takes words in plain spelling (see `spelling.plain`), from any thread."""

    identity: str
    """Changes whenever the model's vectors may have."""

    def knows(self, spelling: str, /) -> bool:
        """Whether the word is in the model's own vocabulary, and so no slip of typing."""

    def embed(self, spellings: Sequence[str], /) -> Floats:
        """A row for each word: zeros where the model can make nothing of it."""


def identify(weights: Path) -> str:
    status = weights.stat()
    return f"{weights.resolve()} {status.st_size} {status.st_mtime_ns}"
