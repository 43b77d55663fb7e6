"""Reads the cells of a worksheet as a person sees them."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

import msgspec

from hidden_code.words.lists.limits import MAX_BYTES, too_big
from hidden_code.words.lists.rows import Row, is_blank

_COLUMN = re.compile(r"[A-Z]{1,3}")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_LITERALS = re.compile(r'"[^"]*"|\[[^]]*\]|\\.')
_LONGEST_FORMAT = 255
# The built-in formats that show a number as something else: percentages, fractions and dates.
_BUILT_IN_FORMATS = {
    **dict.fromkeys(map(str, [9, 10]), "%"),
    **dict.fromkeys(map(str, [*range(12, 23), *range(45, 48)]), "d"),
}


class _Style(msgspec.Struct, frozen=True):
    bold: bool = False
    number_format: str = ""


class CellReader:
    """Holds the strings and styles that the sheets of a workbook share."""

    def __init__(self, strings: Element, styles: Element) -> None:
        self._strings = [_rich_text(item) for item in strings.iterfind("si")]
        self._styles = dict(enumerate(_styles(styles)))
        self._budget = MAX_BYTES

    def rows(self, sheet: Element) -> Iterator[Row]:
        """Only the cells that the file holds are visited, whatever size the sheet declares."""
        line = 0
        for row in sheet.iterfind("sheetData/row"):
            line = int(row.get("r", str(line + 1))[:9])
            column, bold = -1, True
            cells = {}
            for cell in row.iterfind("c"):
                column = _column(cell, default=column + 1)
                style = self._styles.get(int(cell.get("s", 0)), _Style())
                if not is_blank(text := self._text(cell, style)):
                    cells[column] = text.strip()
                    bold = bold and style.bold
            if cells:
                yield Row(line, cells, bold=bold)

    def _text(self, cell: Element, style: _Style) -> str:
        value = cell.findtext("v", "")
        match cell.get("t", "n"):
            case "inlineStr":
                text = "".join(map(_rich_text, cell.iterfind("is")))
            case _ if not value:
                text = _lost(f"={formula}") if (formula := cell.findtext("f")) else ""
            case "s":
                text = self._strings[int(value)]
            case "b":
                text = "TRUE" if value == "1" else "FALSE"
            case "n":
                text = _number(value, style.number_format)
            case "e" | "d":
                text = _lost(value)
            case _:
                text = value
        # Every cell may point to the same long string.
        self._budget -= len(text)
        if self._budget < 0:
            raise too_big(unpacked=True)
        return text


def _styles(styles: Element) -> Iterator[_Style]:
    bold = {
        str(index)
        for index, font in enumerate(styles.iterfind("fonts/font"))
        if any(flag.get("val") not in ("0", "false") for flag in font.iterfind("b"))
    }
    formats = _BUILT_IN_FORMATS | {
        item.attrib["numFmtId"]: _LITERALS.sub("", item.get("formatCode", "")[:_LONGEST_FORMAT])
        for item in styles.iterfind("numFmts/numFmt")
    }
    for style in styles.iterfind("cellXfs/xf"):
        yield _Style(style.get("fontId") in bold, formats.get(style.get("numFmtId", ""), ""))


def _rich_text(item: Element) -> str:
    text = "".join(run.text or "" for run in (*item.iterfind("t"), *item.iterfind("r/t")))
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)


def _column(cell: Element, default: int) -> int:
    if letters := _COLUMN.match(cell.get("r", "")):
        places = enumerate(reversed(letters[0]))
        return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in places) - 1
    return default


def _number(value: str, number_format: str) -> str:
    if not set("dmyhs").isdisjoint(number_format.lower()):
        return _lost(value)  # Someone typed 9/11, and the spreadsheet kept a count of days.
    if "%" in number_format:
        return f"{float(value) * 100:.15g}%"
    digits = len(number_format) if set(number_format) == {"0"} else 0
    return f"{float(value):.15g}".zfill(digits)


def _lost(stored: str) -> str:
    """Marks a cell whose typed text is gone, so that it is reported as garbled."""
    return f"{stored} \N{REPLACEMENT CHARACTER}"
