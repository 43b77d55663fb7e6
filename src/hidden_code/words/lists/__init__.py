"""Reads custom word lists as people save them. docs/custom-lists.md gives the rules."""

from hidden_code.words.lists.decoding import decode
from hidden_code.words.lists.limits import MAX_BYTES, MAX_WORD_LENGTH, MAX_WORDS
from hidden_code.words.lists.reader import read_file, read_text
from hidden_code.words.lists.refusal import Unreadable
from hidden_code.words.lists.result import Skipped, SkipReason, WordList

__all__ = [
    "MAX_BYTES",
    "MAX_WORDS",
    "MAX_WORD_LENGTH",
    "SkipReason",
    "Skipped",
    "Unreadable",
    "WordList",
    "decode",
    "read_file",
    "read_text",
]
