"""The one exception that the reader raises."""

from typing import Literal

RefusalCode = Literal["list_too_big", "list_too_many_words", "list_unreadable", "list_empty"]


class Unreadable(Exception):
    """A refused list. The message names the limit or the cause, and the fix."""

    def __init__(self, code: RefusalCode, message: str) -> None:
        super().__init__(code, message)
        self.code: RefusalCode = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def wrong_format(what: str) -> Unreadable:
    """The refusal of something that is neither text nor a workbook, such as "a PDF file"."""
    return Unreadable(
        "list_unreadable",
        f"This looks like {what}, which cannot be read as a word list. "
        "Save the words as plain text, CSV or .xlsx, or paste them.",
    )
