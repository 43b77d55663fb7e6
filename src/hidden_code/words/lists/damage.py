"""Spots words that a wrong encoding or export had spoilt before the list came here."""

import re

_DAMAGE = re.compile(
    r"""
      \ufffd
    | ^[?\s-]*\?\?[?\s-]*$ | \?[^\W\d_]     # letters that an encoding lacked: ???, na?ve
    | [\x00-\x08].?[\x00-\x08]              # UTF-16 appended to a file of another encoding
    | \x1b\[ | </?[a-z]+/?> | &(nbsp|amp|quot|\#\d+)\b    # a terminal's colours, HTML
    | (?<!\w)[À-ÿ¨¸]{3,}(?!\w)              # Windows-1251 read as 1252: êîò
    | ^\#(N/A|(NAME|REF|VALUE|NUM|DIV/0|ИМЯ|ЗНАЧ|ССЫЛКА)[?!]|Н/Д)$    # a formula's error
    """,
    re.VERBOSE,
)
_LIKELY_ORIGINAL = re.compile("[\x00-\x7f\xa0«»À-ÿЁА-яё\u2010-\u2026\ufeff]+")


def is_garbled(text: str) -> bool:
    """Whether the text, not yet tidied, shows signs of lost or misread characters."""
    return bool(_DAMAGE.search(text)) or _is_misread_utf8(text)


def _is_misread_utf8(text: str) -> bool:
    """True of `cafÃ©` and `РєРѕС‚`, which turn back into words when the mistake is undone."""
    if text.isascii():
        return False
    for codepage in ("windows-1252", "windows-1251", "latin-1"):
        try:
            original = text.encode(codepage).decode()
        except UnicodeError:
            continue
        if _LIKELY_ORIGINAL.fullmatch(original):
            return True
    return False
