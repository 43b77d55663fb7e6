"""What reading a list yields: its words and what was left out."""

from typing import Literal

import msgspec

from hidden_code.words.lists.limits import MAX_WORD_LENGTH

SkipReason = Literal[
    "duplicate",
    "too_long",
    "no_letters",
    "header",
    "comment",
    "garbled",
    "other_column",
    "other_sheet",
]

_EXPLANATIONS: dict[SkipReason, str] = {
    "duplicate": "repeats an earlier word",
    "too_long": f"is longer than {MAX_WORD_LENGTH} characters",
    "no_letters": "has no letters or digits",
    "header": "is a title or a header",
    "comment": "is a comment",
    "garbled": "has damaged characters, or a spreadsheet changed it",
    "other_column": "is outside the column of words",
    "other_sheet": "is another sheet, and only one is read",
}


class Skipped(msgspec.Struct, frozen=True):
    """Something in the list that did not become a word."""

    text: str
    """Shortened and safe to print. For `other_sheet`, the name of the sheet."""
    line: int
    """The line or row, counted from 1. For `other_sheet`, the position of the sheet."""
    reason: SkipReason

    def explain(self) -> str:
        """One English line that says what was skipped, where and why."""
        place = "sheet" if self.reason == "other_sheet" else "line"
        return f'{place} {self.line}: "{self.text}" {_EXPLANATIONS[self.reason]}'


class WordList(msgspec.Struct, frozen=True):
    """A list as it was understood."""

    words: tuple[str, ...]
    """In order, as typed but tidied."""
    skipped: tuple[Skipped, ...] = ()
    """The first of what was left out; `skipped_count` counts it all."""
    skipped_count: int = 0
    encoding: str | None = None
    """What a text file was read as; None for pasted text and workbooks."""
