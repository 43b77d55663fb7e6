"""Finds the sheet of words in an .xlsx workbook.

Spreadsheet libraries lay a sheet out as a full grid, so a small file with a few far-flung
cells costs them seconds or gigabytes. A list needs so little of the format that it is read
from the XML instead.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

import msgspec

from hidden_code.words.lists.archive import MALFORMED, Archive
from hidden_code.words.lists.cells import CellReader
from hidden_code.words.lists.labels import Label, label_of, speaks_of_words
from hidden_code.words.lists.limits import MAX_WORD_LENGTH
from hidden_code.words.lists.refusal import wrong_format
from hidden_code.words.lists.rows import Entry, Row

# A sheet that fills a board is no cover page.
_BOARD = 25


class _Sheet(msgspec.Struct, frozen=True):
    name: str
    position: int
    visible: bool
    rows: list[Row]


def read_workbook(data: bytes) -> tuple[list[Row], list[Entry]]:
    """The rows of the sheet of words, and an entry for each other sheet that is not blank."""
    try:
        sheets = [sheet for sheet in _sheets(Archive(data)) if sheet.rows]
    except MALFORMED as error:
        raise wrong_format("a damaged workbook or archive") from error
    if not sheets:
        return [], []
    chosen = max(sheets, key=_promise)
    others = (sheet for sheet in sheets if sheet is not chosen)
    return chosen.rows, [Entry(sheet.name, sheet.position, "other_sheet") for sheet in others]


def _sheets(archive: Archive) -> Iterator[_Sheet]:
    workbook = dict(archive.links("").values())["officeDocument"]
    links = archive.links(workbook)
    by_kind = dict(links.values())
    strings, styles = (
        archive.xml(by_kind[kind]) if kind in by_kind else Element(kind)
        for kind in ("sharedStrings", "styles")
    )
    cells = CellReader(strings, styles)
    for position, sheet in enumerate(archive.xml(workbook).iterfind("sheets/sheet"), 1):
        kind, part = links[sheet.attrib["id"]]
        if kind == "worksheet":
            visible = sheet.get("state", "visible") == "visible"
            yield _Sheet(sheet.attrib["name"], position, visible, [*cells.rows(archive.xml(part))])


def _promise(sheet: _Sheet) -> tuple[bool, bool, bool, int]:
    """How likely the sheet is to hold the list. Of equals, the first is taken."""
    short = sum(len(cell) <= MAX_WORD_LENGTH for row in sheet.rows for cell in row.cells.values())
    labelled = speaks_of_words(sheet.name) or label_of(sheet.rows[0].first) is Label.WORDS
    return sheet.visible, short >= _BOARD, labelled, min(short, _BOARD)
