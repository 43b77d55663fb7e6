"""Long lists of keys, in pieces that one statement can take."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

SIZE = 500


def batches(keys: Iterable[T], size: int = 0) -> Iterator[list[T]]:
    remaining = iter(keys)
    while batch := list(islice(remaining, size or SIZE)):
        yield batch
