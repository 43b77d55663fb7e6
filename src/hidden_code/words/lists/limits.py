"""How large a list may be."""

MAX_BYTES = 1024 * 1024
MAX_WORDS = 5000
MAX_WORD_LENGTH = 30
