"""Lists kept in .xlsx workbooks."""

import contextlib
import datetime
import io
import zipfile

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from hidden_code.words.lists import MAX_BYTES, MAX_WORDS, Unreadable, read_file

WORDS = ("moon", "ice cream", "ёжик", "café")
COLUMN = [[word] for word in WORDS]
SHEET = "xl/worksheets/sheet1.xml"
STRINGS = "xl/sharedStrings.xml"


def workbook(*sheets, formats=None, **options):
    """A workbook of the given grids. `formats` gives the look of a cell by its value."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, options) as book:
        for grid in sheets:
            sheet = book.add_worksheet()
            for row, values in enumerate(grid):
                for column, value in enumerate(values):
                    look = (formats or {}).get(value)
                    sheet.write(row, column, value, look and book.add_format(look))
    return file.getvalue()


def repacked(data, changes):
    """The archive with some parts replaced or added."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target:
        for name, content in (parts | changes).items():
            target.writestr(name, content)
    return file.getvalue()


def sheet_xml(rows):
    size = '<dimension ref="A1:XFD1048576"/>'
    return f"<worksheet>{size}<sheetData>{rows}</sheetData></worksheet>"


BOOK = workbook(COLUMN)


@pytest.mark.parametrize(
    "grid",
    [
        COLUMN,
        [WORDS],
        [WORDS[:2], WORDS[2:]],
        [["Word"], *COLUMN],
        [["Game night"], [], ["Слова"], *COLUMN],
        [[], [], *([None, None, word] for word in WORDS)],
        [[number, word] for number, word in enumerate(WORDS, 1)],
        [["№", "Слово", "Тема"], *([n, word, f"t{n}"] for n, word in enumerate(WORDS, 1))],
        [["moon", None, "check this"], *COLUMN[1:]],
        [["moon,  ice cream,  ёжик,  café,  moon"]],
    ],
)
@pytest.mark.parametrize("inline_strings", [False, True])
def test_layouts(grid, inline_strings):
    result = read_file(workbook(grid, constant_memory=inline_strings))
    assert (result.words, result.encoding) == (WORDS, None)


def test_a_bold_first_row_is_a_header():
    data = workbook([["things"], *COLUMN], formats={"things": {"bold": True}})
    assert read_file(data).words == WORDS


def test_cells_are_read_as_shown_and_dates_are_reported():
    date = datetime.date(2001, 9, 11)
    formats = {7: {"num_format": "000"}, 0.5: {"num_format": "0%"}, date: {"num_format": "m/d"}}
    grid = [[1984], [7], [0.5], [True], ["Paris, Texas"], ["ice\r\ncream"], [date]]
    result = read_file(workbook(grid, formats=formats))
    assert result.words == ("1984", "007", "50%", "TRUE", "Paris, Texas", "ice cream")
    assert [(item.line, item.reason) for item in result.skipped] == [(7, "garbled")]


def test_a_cover_sheet_is_passed_over_and_reported():
    result = read_file(workbook([["Made by Ann"]], [], COLUMN))
    assert result.words == WORDS
    assert [(item.text, item.reason) for item in result.skipped] == [("Sheet1", "other_sheet")]


def test_a_full_list_fits_the_unpacked_limit():
    data = workbook([[f"слово{number}я"] for number in range(MAX_WORDS)])
    assert len(read_file(data).words) == MAX_WORDS


@pytest.mark.timeout(20)
def test_far_flung_cells_cost_nothing():
    rows = "".join(
        f'<row r="{n}00000"><c r="XFD{n}00000" t="str"><v>w{n}x</v></c></row>'
        for n in range(1, 2001)
    )
    assert len(read_file(repacked(BOOK, {SHEET: sheet_xml(rows)})).words) == 2000


@pytest.mark.parametrize(
    ("changes", "code", "cause"),
    [
        ({"padding": " " * MAX_BYTES}, "list_too_big", "unpacked"),
        (
            {
                STRINGS: f"<sst><si><t>{'x' * 100_000}</t></si></sst>",
                SHEET: sheet_xml('<row><c t="s"><v>0</v></c></row>' * 1000),
            },
            "list_too_big",
            "unpacked",
        ),
        ({SHEET: '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}, "list_unreadable", "damaged"),
        ({SHEET: "<worksheet>"}, "list_unreadable", "damaged"),
        ({STRINGS: "<sst/>"}, "list_unreadable", "damaged"),
        ({"word/document.xml": ""}, "list_unreadable", "Word document"),
        ({SHEET: sheet_xml("")}, "list_empty", "no words"),
    ],
)
def test_refusals(changes, code, cause):
    with pytest.raises(Unreadable, match=cause) as refusal:
        read_file(repacked(BOOK, changes))
    assert refusal.value.code == code


@settings(derandomize=True, deadline=None, database=None)
@given(st.dictionaries(st.integers(0, len(BOOK) - 1), st.integers(0, 255), max_size=4))
def test_a_corrupted_workbook_is_read_or_refused(changes):
    with contextlib.suppress(Unreadable):
        read_file(bytes(changes.get(index, byte) for index, byte in enumerate(BOOK)))
