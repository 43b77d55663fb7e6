"""Cuts a card or a clue into words and tells which language each is in."""

from functools import lru_cache
from typing import NamedTuple

import regex

from hidden_code.words.judge.languages import Language
from hidden_code.words.judge.morphology import CACHE_SIZE
from hidden_code.words.spelling import as_cyrillic, as_latin, comparable, plain

_WORD = regex.compile(r"[\p{L}\p{M}]+(?:'\p{L}+)*|\p{N}+")
_LATIN = regex.compile(r"[a-z']+")
_CYRILLIC = regex.compile(r"[а-я]+")
# Quotes and a closing "!" make no new word. The "#" of C# and the "+" of C++ do.
_OUTER_PUNCTUATION = "\"'«»„“”()[]{}<>.,;:!?¡¿*_"


class Word(NamedTuple):
    text: str
    language: Language | None
    """None for digits and for scripts that the judge has no morphology for."""

    def spelled_in(self, language: Language) -> str | None:
        """The word in the language's alphabet, if look-alike letters allow that."""
        if language == self.language:
            return self.text
        return _respell(self.text, language)


class Phrase(NamedTuple):
    key: str
    """Equal for phrases that are the same word."""
    words: tuple[Word, ...]
    whole: Word
    """The words run together, as "icecream" for "ice cream"."""


@lru_cache(CACHE_SIZE)
def read_phrase(text: str, language: Language) -> Phrase:
    """`language` decides for a word whose mix of look-alike letters fits both alphabets."""
    words = _WORD.findall(plain(text))
    key = comparable(text)
    return Phrase(
        key=key.strip(_OUTER_PUNCTUATION) or key,
        words=tuple(_identify(word, language) for word in words),
        whole=_identify("".join(words), language),
    )


def _identify(text: str, preferred: Language) -> Word:
    if _LATIN.fullmatch(text):
        return Word(text, "en")
    if _CYRILLIC.fullmatch(text):
        return Word(text, "ru")
    candidates: tuple[Language, ...] = (preferred, "en", "ru")
    for language in candidates:
        if respelled := _respell(text, language):
            return Word(respelled, language)
    return Word(text, None)


def _respell(text: str, language: Language) -> str | None:
    convert, alphabet = (as_latin, _LATIN) if language == "en" else (as_cyrillic, _CYRILLIC)
    respelled = convert(text)
    return respelled if alphabet.fullmatch(respelled) else None
