"""Refusals that come from the server rather than from the rules."""

from typing import Literal

from msgspec import Struct

from ..game.refusal import Code

ServerCode = Literal[
    "malformed",
    "unknown_command",
    "too_large",
    "too_fast",
    "not_found",
    "wrong_method",
    "wrong_origin",
    "not_signed_in",
    "no_such_table",
    "no_such_match",
    "not_your_match",
    "list_too_big",
    "list_too_many_words",
    "list_unreadable",
    "list_empty",
    "not_saved",
    "table_damaged",
    "server_error",
]
ErrorCode = Code | ServerCode

STATUS_AND_MESSAGE: dict[ServerCode, tuple[int, str]] = {
    "malformed": (400, "The request is not well formed."),
    "unknown_command": (400, "There is no command of that type."),
    "too_large": (413, "The request is too large."),
    "too_fast": (429, "Too many requests. Wait a little and try again."),
    "not_found": (404, "There is nothing at this address."),
    "wrong_method": (405, "This address does not take that method."),
    "wrong_origin": (403, "The request came from another site."),
    "not_signed_in": (401, "Sign in first, or enter a name."),
    "no_such_table": (404, "There is no such table."),
    "no_such_match": (404, "There is no such match."),
    "not_your_match": (403, "A match is shown only to its players."),
    "list_too_big": (413, "A word list may take at most 1 MB."),
    "list_too_many_words": (413, "A word list may have at most 5,000 words."),
    "list_unreadable": (400, "That is not a word list."),
    "list_empty": (400, "There are no words in that list."),
    "not_saved": (503, "The server cannot reach its database, so nothing changed. Try again."),
    "table_damaged": (500, "This table's saved state cannot be read."),
    "server_error": (500, "Something went wrong on the server."),
}


class Failure(Exception):
    def __init__(self, code: ServerCode, message: str | None = None) -> None:
        self.code = code
        self.status, usual_message = STATUS_AND_MESSAGE[code]
        super().__init__(message or usual_message)


class Problem(Struct):
    code: ErrorCode
    message: str


class ErrorReply(Struct):
    error: Problem
