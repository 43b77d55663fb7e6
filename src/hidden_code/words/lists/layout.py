"""Sorts the rows of a list into comments, headings and would-be words."""

import re
from collections.abc import Iterator, Sequence

import msgspec

from hidden_code.words.lists.columns import entries_of
from hidden_code.words.lists.heading import heading_length
from hidden_code.words.lists.labels import Label, label_of, speaks_of_words
from hidden_code.words.lists.markers import unmarked
from hidden_code.words.lists.result import SkipReason
from hidden_code.words.lists.rows import Entry, Row

_COMMENT = re.compile(r"#(\s|$)")
_SECTION = re.compile(r"#{2,6} .+|={2,} ?\w.*==\s*|```\w*|.*\w:\s*")
_LEAD_IN = re.compile(r"([^:]{2,60}:)\s+(?=\S)")


def arrange(rows: Sequence[Row]) -> list[Entry]:
    """All that the rows hold, in order of lines, with a reason on whatever is not a word."""
    comments = [row for row in rows if _is_comment(row)]
    content = [row for row in rows if not _is_comment(row)]
    length = heading_length(content, {row.line for row in rows})
    heading, body = content[:length], content[length:]
    sections = [row for row in body if _is_section(row, heading)]
    items = [row for row in body if not _is_section(row, heading)]
    parted = [_part_lead_in(row) for row in items]
    cells = entries_of([row for _, row in parted], heading[-1] if heading else None)
    entries = [
        *_set_aside(comments, "comment"),
        *_set_aside([*heading, *sections], "header"),
        *(Entry(lead_in, row.line, "header") for lead_in, row in parted if lead_in),
        *unmarked(list(cells)),
    ]
    return sorted(entries, key=lambda entry: entry.line)


def _is_comment(row: Row) -> bool:
    return len(row.cells) == 1 and bool(_COMMENT.match(row.first))


def _is_section(row: Row, heading: Sequence[Row]) -> bool:
    """A subheading, or the header again where two files were joined."""
    if heading and row.cells == heading[-1].cells:
        return True
    return len(row.cells) == 1 and bool(_SECTION.fullmatch(row.first))


def _part_lead_in(row: Row) -> tuple[str | None, Row]:
    """Parts `Animals:` from `cat, dog, cow`, but leaves `Star Wars: Andor` whole."""
    found = _LEAD_IN.match(row.first) if len(row.cells) > 1 else None
    if found is None:
        return None, row
    lead_in = found[1]
    is_topic = row.prose and len(row.cells) > 2 and lead_in[:-1].isalpha()
    if not (is_topic or speaks_of_words(lead_in) or label_of(lead_in) is Label.WORDS):
        return None, row
    cells = row.cells | {min(row.cells): row.first[found.end() :]}
    return lead_in, msgspec.structs.replace(row, cells=cells)


def _set_aside(rows: Sequence[Row], reason: SkipReason) -> Iterator[Entry]:
    return (Entry(", ".join(row.cells.values()), row.line, reason) for row in rows)
