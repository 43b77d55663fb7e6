"""Takes bullets, numbering and quotes off the words."""

import itertools
import re
from collections.abc import Iterator, Sequence

from hidden_code.words.lists.rows import Entry, Row

_BULLET = r"[•◦‣⁃∙·▪▫■□●○◆►▶➢➤→✓✔☐☑✅\uf0a7\uf0b7]\ufe0f?"  # The last two are Word's.
_NUMBER = r"(?:[1-9]\d{0,3}\.\)?|\(?\d{1,4}\)|\[\d{1,4}\])"
# No word begins like this.
_SURE = re.compile(
    rf"""\s*(?: {_BULLET}\s* | [-–—*+>]\s+ | \d{{1,4}}\.\s+ | {_NUMBER}(?:\s+|(?=[^\W\d]))
              | [a-zа-я]\)\s+ )
         (?:\[[\ xX]\]\s+)? (?=\S)""",
    re.VERBOSE,
)
_BARE = re.compile(rf"\s*(?:{_BULLET}|{_NUMBER}|[-–—*])\s*")
# `7 up`, `3-D`, `J. Lo` and `-ism` do begin like these, so the rest of the list has to agree.
_NUMBER_LIKE = re.compile(r"\s*[#№]?\s?(\d{1,4})(?:\s*[-–—:.)]\s*|\s+)(?=\S)")
_LETTER_LIKE = re.compile(r"\s*([A-Za-zА-Яа-я])[.)]\s+(?=\S)")
_DASH_LIKE = re.compile(r"\s*[-–—*](?=\w[^*]*$)")

_WRAPPED = re.compile(
    r"""\s*(?: "([^"]+)" | [“„]([^“”]+)[“”] | «([^«»]+)» | ['‘](.+)['’] | \*\*([^*]+)\*\* )\s*""",
    re.VERBOSE,
)
_INCHES = re.compile(r'\d"')
_SENTENCE_END = re.compile(r"(?i)(?!.*\b(?:mrs?|ms|dr|jr|sr|st|inc|ltd|co|bros|etc)\.)[^.]+\w\.\s*")
# A shorter run of numbers has to start from one: `7 up, 8 ball` is not numbered.
_LONG_RUN = 5


def is_marked(row: Row) -> bool:
    """Whether the row begins with a bullet or a number, as an item does and a title does not."""
    if len(row.cells) > 1 and (_BARE.fullmatch(row.first) or row.first.isdecimal()):
        return True
    return bool(_SURE.match(row.first))


def counts_up(numbers: Sequence[int]) -> bool:
    """Whether the numbers mostly go up by one, as they do even after some rows are deleted."""
    steps = [after - before for before, after in itertools.pairwise(numbers)]
    if not steps or steps.count(1) * 2 < len(steps):
        return False
    return numbers[0] <= 1 or len(numbers) >= _LONG_RUN


def unmarked(entries: Sequence[Entry]) -> Iterator[Entry]:
    """The entries, with each would-be word rid of its marker and quotes."""
    marker = _shared_marker([entry.text for entry in entries if entry.reason is None])
    for line, group in itertools.groupby(entries, key=lambda entry: entry.line):
        cells = list(group)
        if _BARE.fullmatch(cells[0].text):
            if len(cells) == 1:  # An item left empty.
                yield Entry(cells[0].text, line, "no_letters")
            del cells[0]
        for cell in cells:
            word = _bare_word(cell.text, marker, ends_line=cell is cells[-1])
            yield cell if cell.reason else Entry(word, line)


def _shared_marker(texts: Sequence[str]) -> re.Pattern[str] | None:
    """The doubtful marker that most entries have, and in sequence if it is one that counts."""
    for marker, ordinal in (
        (_NUMBER_LIKE, int),
        (_LETTER_LIKE, _place_in_alphabet),
        (_DASH_LIKE, None),
    ):
        found = [match for text in texts if (match := marker.match(text))]
        is_common = len(found) > max(1, len(texts) * 2 / 3)
        if is_common and (ordinal is None or counts_up([ordinal(match[1]) for match in found])):
            return marker
    return None


def _place_in_alphabet(letter: str) -> int:
    return ord(letter.lower()) - ord("a" if letter.isascii() else "а") + 1


def _bare_word(text: str, shared: re.Pattern[str] | None, ends_line: bool) -> str:
    if marker := _SURE.match(text) or (shared and shared.match(text)):
        text = text[marker.end() :]
    if ends_line and _SENTENCE_END.fullmatch(text):
        text = text.rstrip().removesuffix(".")
    if wrapped := _WRAPPED.fullmatch(text):
        return next(filter(None, wrapped.groups()))
    return text.strip().strip('"') if text.count('"') == 1 and not _INCHES.search(text) else text
