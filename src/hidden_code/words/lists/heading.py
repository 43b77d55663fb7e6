"""Finds the titles and the header above the words.

A title kept as a word is easy to see and a word taken for a title is a loss, so a row needs
evidence against it: what it says, or how it differs from the rows below.
"""

from collections.abc import Sequence

from hidden_code.words.lists.labels import Label, label_of, names_columns, speaks_of_words
from hidden_code.words.lists.markers import is_marked
from hidden_code.words.lists.rows import Row

_MAX_HEADING = 6
_SAMPLE = 50


def heading_length(rows: Sequence[Row], taken_lines: set[int]) -> int:
    """How many rows at the top are not words. Lines not in `taken_lines` are blank."""
    top = rows[: _MAX_HEADING + _SAMPLE]
    if len(top) == 1:
        return int(_is_plain_header(top[0]))
    titles = 0
    for index, row in enumerate(top[:-1][:_MAX_HEADING]):
        below = top[index + 1 :]
        if is_marked(row):
            break
        if _is_header(row, below) and (index == titles or _ends_preamble(top, index, taken_lines)):
            # "Words" or "Values" may in turn be a title over the header proper.
            has_second = _is_plain_header(below[0]) and not below[0].first.islower()
            return index + (2 if has_second else 1)
        if index == titles and _is_title(row, below, taken_lines):
            titles += 1
    return titles


def _is_plain_header(row: Row) -> bool:
    labels = {label_of(cell) for cell in row.cells.values()}
    return Label.WORDS in labels and None not in labels and not is_marked(row)


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    if len(row.cells) > 1:
        return names_columns(row) or _alone_bold(row, below)
    label = label_of(row.first)
    return label is Label.WORDS or (label is Label.MAYBE_WORDS and _stands_out(row, below))


def _ends_preamble(rows: Sequence[Row], index: int, taken_lines: set[int]) -> bool:
    """Whether a would-be header is sure enough to make titles of all the rows above it."""
    above, header, below = rows[:index], rows[index], rows[index + 1 :]
    if len(header.cells) > 1:
        is_wider = all(len(row.cells) < len(header.cells) for row in above)
        is_sure = Label.WORDS in map(label_of, header.cells.values())
        return (is_sure and is_wider and not header.prose) or _follows_gap(
            header, below, taken_lines
        )
    if label_of(header.first) is not Label.WORDS or any(row.first[0].islower() for row in above):
        return False
    return _stands_out(header, below) or _follows_gap(header, below, taken_lines)


def _is_title(row: Row, below: Sequence[Row], taken_lines: set[int]) -> bool:
    if len(row.cells) > 1:
        return False
    if _alone_bold(row, below) or row.first.rstrip().endswith(":"):
        return True
    if len(below) > 1 and all(map(is_marked, below)):
        return True
    if not row.first[0].isupper():
        return False
    if speaks_of_words(row.first):
        return True
    set_apart = (
        _follows_gap(below[0], below[1:], taken_lines)
        or (not row.quoted and all(other.quoted for other in below))
        or all(len(other.cells) > 2 for other in below)
    )
    return set_apart and (_stands_out(row, below) or _is_wordier(row, below))


def _follows_gap(row: Row, below: Sequence[Row], taken_lines: set[int]) -> bool:
    """Whether a blank line comes before the row and before none of those below it."""
    return row.line - 1 not in taken_lines and all(other.line - 1 in taken_lines for other in below)


def _stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Whether the row alone is bold, or is capitalised above words that mostly are not."""
    if _alone_bold(row, below):
        return True
    initials = [cell[0] for other in below for cell in other.cells.values() if cell[0].isalpha()]
    lower = sum(map(str.islower, initials))
    return row.first[0].isupper() and lower > max(1, len(initials) / 2)


def _is_wordier(row: Row, below: Sequence[Row]) -> bool:
    longest = max(len(cell.split()) for other in below for cell in other.cells.values())
    return len(row.first.split()) > max(longest, 2)


def _alone_bold(row: Row, below: Sequence[Row]) -> bool:
    return row.bold and not any(other.bold for other in below)
