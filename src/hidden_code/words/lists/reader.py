"""The two ways in: an uploaded file and pasted text."""

import re

import msgspec

from hidden_code.words.lists.decoding import decode
from hidden_code.words.lists.limits import MAX_BYTES, MAX_WORD_LENGTH, MAX_WORDS
from hidden_code.words.lists.result import Skipped, Unreadable, WordList
from hidden_code.words.spelling import comparable, tidy


def read_file(data: bytes) -> WordList:
    """Read a file, whose format is found from its content."""
    if len(data) > MAX_BYTES:
        raise Unreadable("list_too_big", "The list is larger than 1 MB.")
    text, encoding = decode(data)
    return msgspec.structs.replace(read_text(text), encoding=encoding)


def read_text(text: str) -> WordList:
    """Read pasted text."""
    words: dict[str, str] = {}
    skipped = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith("# "):
            skipped.append(Skipped(tidy(line)[:60], number, "comment"))
            continue
        for cell in re.split("[,;\t]", line):
            word = re.sub(r"^\d+\. ", "", tidy(cell)).strip('"')
            if not word:
                continue
            if number == 1 and word == "Word":
                skipped.append(Skipped(word, number, "header"))
            elif len(word) > MAX_WORD_LENGTH:
                skipped.append(Skipped(word[:60], number, "too_long"))
            elif comparable(word) in words:
                skipped.append(Skipped(word, number, "duplicate"))
            else:
                words[comparable(word)] = word
    if len(words) > MAX_WORDS:
        raise Unreadable("list_too_many_words", "The list has more than 5,000 words.")
    if not words:
        raise Unreadable("list_empty", "The list has no words.")
    return WordList(tuple(words.values()), tuple(skipped[:200]), len(skipped))
