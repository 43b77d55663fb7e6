"""What the stages of the reader hand to each other."""

import msgspec

from hidden_code.words.lists.result import SkipReason


class Row(msgspec.Struct, frozen=True):
    """A line of text or a row of a sheet, with the hints that its look gives."""

    line: int
    cells: dict[int, str]
    """The cells that are not blank, by column from left to right. Never empty."""
    width: int = 0
    """The number of cells in a line of text, blank ones included. All rows of a sheet have 0."""
    prose: bool = False
    """A space follows the separators, as when a person types them rather than a program."""
    quoted: bool = False
    bold: bool = False

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))


class Entry(msgspec.Struct, frozen=True):
    """A would-be word, or something already known not to be one."""

    text: str
    line: int
    reason: SkipReason | None = None
