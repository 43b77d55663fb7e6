"""Long lists of keys, in pieces that one statement can take."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from typing import Any, TypeVar

from sqlalchemy import BindParameter, bindparam

T = TypeVar("T")

SIZE = 250
_NAMES = [f"key{number}" for number in range(SIZE)]

KEYS: list[BindParameter[Any]] = [bindparam(name) for name in _NAMES]
"""Always this many, so that a statement with `in_(KEYS)` is compiled only once."""


def batches(keys: Iterable[T], size: int = SIZE) -> Iterator[list[T]]:
    remaining = iter(keys)
    while batch := list(islice(remaining, size)):
        yield batch


def as_keys(batch: list[T]) -> dict[str, T]:
    """The values for KEYS. A short batch is repeated."""
    return dict(zip(_NAMES, cycle(batch)))
