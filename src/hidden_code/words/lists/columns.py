"""Decides which columns hold the words.

Several cells in a row are as a rule several words. Only a header, or a column that plainly
holds something else, makes it otherwise.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from hidden_code.words.lists.labels import Label, label_of
from hidden_code.words.lists.markers import counts_up
from hidden_code.words.lists.rows import Entry, Row

_ORDINAL = re.compile(r"\s*(\d{1,6})[.)]?\s*")
_FIGURE = re.compile(r"[\d\s.,:/%+-]+")
# A column with this many times fewer different values than another holds notes or categories.
_SPARSE = 3

_Columns = dict[int, list[str]]


def entries_of(rows: Sequence[Row], header: Row | None) -> Iterator[Entry]:
    """Every cell in reading order, except row numbers. Those of other columns are marked so."""
    columns: _Columns = defaultdict(list)
    for row in rows:
        for column, cell in row.cells.items():
            columns[column].append(cell)
    numbering = _numbering(columns)
    candidates = {column: cells for column, cells in columns.items() if column != numbering}
    wanted = _named(header, numbering) or _unnamed(rows, candidates)
    for row in rows:
        for column, cell in row.cells.items():
            if column != numbering or not _ORDINAL.fullmatch(cell):
                yield Entry(cell, row.line, None if column in wanted else "other_column")


def _numbering(columns: _Columns) -> int | None:
    if len(columns) < 2:
        return None
    leftmost = min(columns)
    ordinals = [_ORDINAL.fullmatch(cell) for cell in columns[leftmost]]
    numbers = [int(ordinal[1]) for ordinal in ordinals if ordinal]
    # A subheading or a total may stand among the numbers.
    return leftmost if len(numbers) > len(ordinals) * 2 / 3 and counts_up(numbers) else None


def _named(header: Row | None, numbering: int | None) -> set[int]:
    """The columns that a header of several cells points to, by the surest label that it has."""
    if header is None or len(header.cells) < 2:
        return set()
    labels = {
        column: label_of(cell) for column, cell in header.cells.items() if column != numbering
    }
    for best in (Label.WORDS, Label.MAYBE_WORDS, None):
        if named := {column for column, label in labels.items() if label is best}:
            return named
    return set()


def _unnamed(rows: Sequence[Row], columns: _Columns) -> set[int]:
    """All columns, less those of figures, notes or categories if the rows form a table."""
    is_table = len(rows) > 2 and all(row.width == rows[0].width and not row.prose for row in rows)
    textual = {
        column: len(set(cells))
        for column, cells in columns.items()
        if not all(map(_FIGURE.fullmatch, cells))
    }
    if not is_table or not textual:
        return set(columns)
    fullest = max(textual.values())
    return {column for column, filled in textual.items() if filled * _SPARSE > fullest}
