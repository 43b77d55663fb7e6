"""What the stages of the reader hand to each other."""

import msgspec

from hidden_code.words.lists.result import SkipReason
from hidden_code.words.spelling import tidy

_LONGEST_CELL = 200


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

    def clipped(self) -> "Row":
        """The row with cells far too long for a word cut short, which keeps later stages cheap."""
        if all(len(cell) <= _LONGEST_CELL for cell in self.cells.values()):
            return self
        cells = {
            column: " ".join(cell.split(maxsplit=_LONGEST_CELL))[:_LONGEST_CELL]
            for column, cell in self.cells.items()
        }
        return msgspec.structs.replace(self, cells=cells)


class Entry(msgspec.Struct, frozen=True):
    """A would-be word, or something already known not to be one."""

    text: str
    line: int
    reason: SkipReason | None = None


def is_blank(cell: str) -> bool:
    # Tidying is slow, and the first character nearly always settles the matter.
    return not cell[:1].isalnum() and not tidy(cell)
