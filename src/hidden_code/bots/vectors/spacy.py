"""Reads the vectors of a spaCy model straight from its `vocab` folder."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np

from ..arrays import Floats
from .model import identify

_MULTIPLIER = 0xC6A4A7935BD1E995
_WORD_MASK = 2**64 - 1


class Spacy:
    def __init__(self, vocab: Path) -> None:
        self._path = vocab / "vectors"
        self.identity = identify(self._path)
        self._rows = msgspec.msgpack.decode((vocab / "key2row").read_bytes(), type=dict[int, int])
        table = np.load(self._path, mmap_mode="r")
        if not self._rows or table.ndim != 2 or table.dtype != np.float32:
            raise ValueError("this spaCy model has no table of word vectors")
        self._start, self._width = table.offset, table.shape[1]

    def knows(self, spelling: str) -> bool:
        return self._row(spelling) is not None

    def embed(self, spellings: Sequence[str]) -> Floats:
        vectors = np.zeros((len(spellings), self._width), np.float32)
        # Through a memory map, scattered reads would draw in most of a 600 MB table.
        with self._path.open("rb") as table:
            for vector, spelling in zip(vectors, spellings, strict=True):
                if (row := self._row(spelling)) is not None:
                    table.seek(self._start + row * vector.nbytes)
                    vector[:] = np.frombuffer(table.read(vector.nbytes), np.float32)
        return vectors

    def _row(self, spelling: str) -> int | None:
        keys = map(string_key, (spelling, spelling.title(), spelling.upper()))
        return next((self._rows[key] for key in keys if key in self._rows), None)


def string_key(text: str) -> int:
    """The number under which spaCy files a string: its MurmurHash64A with the seed 1."""
    data = text.encode()
    key = 1 ^ _scramble(len(data))
    for start in range(0, len(data), 8):
        block = int.from_bytes(data[start : start + 8], "little")
        if start + 8 <= len(data):
            block = _scramble(_fold(_scramble(block)))
        key = _scramble(key ^ block)
    return _fold(_scramble(_fold(key)))


def _scramble(number: int) -> int:
    return number * _MULTIPLIER & _WORD_MASK


def _fold(number: int) -> int:
    return number ^ number >> 47
