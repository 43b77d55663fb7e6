"""How large a list may be, and the refusals that name each limit."""

from hidden_code.words.lists.refusal import Unreadable

MAX_BYTES = 1024 * 1024
MAX_WORDS = 5000
MAX_WORD_LENGTH = 30
# Bounds the work spent on repeats and other columns, which MAX_WORDS does not count.
MAX_CELLS = 10 * MAX_WORDS


def too_big(*, unpacked: bool = False) -> Unreadable:
    size = f"larger than {MAX_BYTES // 2**20} MB"
    cause = f"The workbook is {size} when unpacked." if unpacked else f"The list is {size}."
    return Unreadable("list_too_big", f"{cause} Keep only the words and save them as text or CSV.")


def too_many_words() -> Unreadable:
    return Unreadable(
        "list_too_many_words", f"The list has more than {MAX_WORDS:,} words. Shorten it."
    )


def too_many_cells() -> Unreadable:
    return Unreadable(
        "list_too_many_words",
        f"The list has more than {MAX_CELLS:,} entries, counting repeats and other columns. "
        f"Keep one column of at most {MAX_WORDS:,} words.",
    )
