"""Names that people choose, made safe to show beside one another."""

import unicodedata

import regex

from .spelling import comparable

MAX_NAME_LENGTH = 32

# Joiners, variation selectors and tags are invisible too, but emoji and some scripts need them.
_UNWANTED = regex.compile(
    r"[[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]"
    r"--[\s\u200c\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]]",
    regex.VERSION1,
)
_STACKED_MARKS = regex.compile(r"(\p{M}{4})\p{M}+")
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{S}\p{P}]")
_CHARACTER = regex.compile(r"\X")


def plain_text(text: str) -> str:
    """One line, without control or direction characters. Empty if nothing visible is left."""
    text = unicodedata.normalize("NFC", _UNWANTED.sub("", text))
    text = " ".join(_STACKED_MARKS.sub(r"\1", text).split())
    return text if _VISIBLE.search(text) else ""


def fits(text: str, length: int) -> bool:
    """Counts characters as a reader would: a flag or a family emoji is one."""
    return len(text) <= 8 * length and len(_CHARACTER.findall(text)) <= length


def tidy_name(text: str) -> str | None:
    """None if it is too long."""
    name = plain_text(text)
    return name if fits(name, MAX_NAME_LENGTH) else None


def username_key(username: str) -> str:
    """Equal for user names that look alike, so that nobody can pass for another."""
    return comparable(username.strip().removeprefix("@")[:100])
