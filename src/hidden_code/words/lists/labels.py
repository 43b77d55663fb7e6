"""The English and Russian words with which people head a list or a column."""

import enum
import re

from hidden_code.words.lists.rows import Row
from hidden_code.words.spelling import plain


class Label(enum.Enum):
    WORDS = enum.auto()
    """Heads the words, and is hardly ever meant as a card."""
    MAYBE_WORDS = enum.auto()
    """May head the words, but makes as good a card."""
    OTHER = enum.auto()
    """Heads a column of something else."""


_VOCABULARY = {
    Label.WORDS: r"""
        ((my|custom|english|russian|key|code)\ ?)? words? (\ ?(list|\d+|en|ru|or\ phrase|phrase|s))?
        | list\ of\ words | vocabulary | (column|столбец)\ ?\d+
        | слов[оа] (\ ?(\d+|или\ фраза|фраза))? | (список|набор)\ слов
    """,
    Label.MAYBE_WORDS: r"""
        (name|term|item|card|noun|phrase|title|value|answer|codename)s? | text | list | entry
        | english | russian | en | ru | английский | русский
        | названи[ея] | наименование | термины? | имя | фраз[аы] | карточк[аи] | текст | список
        | существительн[оы]е | поняти[ея] | словарь | ответ
    """,
    Label.OTHER: r"""
        | id | no? | nr | num | number | index | count | frequency | rank | date | author | length
        | (note|remark|comment|hint|clue|tag|example|definition|description|meaning|translation)s?
        | category | theme | topic | type | group | set | level | difficulty | lang(uage)?
        | номер | (no\ )?п\ п | частота | количество | дата | автор | примечани[ея] | заметки
        | комментари[йи] | подсказка | пример | определение | описание | значение | перевод
        | категория | тема | тип | группа | набор | уровень | сложность | язык
    """,
}
_PATTERNS = {label: re.compile(words, re.VERBOSE) for label, words in _VOCABULARY.items()}
_TITLE = re.compile(r"\b(words|word ?list|vocabulary|codenames|hidden code|слова|слов)\b")
_PUNCTUATION = re.compile(r"[\W_]+")
_LONGEST = 100
_MAX_COLUMNS = 50


def label_of(cell: str) -> Label | None:
    """What the cell would stand for as a header. A bare sign, such as #, heads numbers."""
    key = _key(cell)
    return next((label for label, words in _PATTERNS.items() if words.fullmatch(key)), None)


def speaks_of_words(cell: str) -> bool:
    """True of titles such as "Party words" and "Слова для игры"."""
    return bool(_TITLE.search(_key(cell)))


def names_columns(row: Row) -> bool:
    """Whether a row of several cells reads as the header of a table."""
    if not 1 < len(row.cells) <= _MAX_COLUMNS:
        return False
    labels = [label_of(cell) for cell in row.cells.values()]
    unknown = labels.count(None)
    if Label.WORDS not in labels:
        if row.prose:
            return False
        if unknown == 1:  # As in "Animal,Category".
            is_capitalised = not any(cell[0].islower() for cell in row.cells.values())
            return is_capitalised and Label.MAYBE_WORDS not in labels
        return not unknown and Label.MAYBE_WORDS in labels
    # "word, moon" and "word,moon,sun,star" are lists that happen to hold the word "word".
    return unknown <= (0 if row.prose else 2 * (len(labels) - unknown))


def _key(cell: str) -> str:
    return _PUNCTUATION.sub(" ", plain(cell[:_LONGEST])).strip()
