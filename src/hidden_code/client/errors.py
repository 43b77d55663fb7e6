"""The two ways in which a call fails."""


class Refused(Exception):
    """The server said no. `code` is stable, and the message is for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Disconnected(Exception):
    """The server cannot be reached, or this person is no longer at the table."""
