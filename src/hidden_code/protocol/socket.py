"""The messages of a table's socket. Commands are in `game.commands`."""

from msgspec import UNSET, Struct, UnsetType

from ..game.commands import SocketCommand
from ..game.verdict import Verdict
from ..game.views import TableView, You
from .errors import ErrorCode

MAX_MESSAGE_BYTES = 16 * 1024

CLOSE_REMOVED = 4403


class Ping(Struct, tag="ping"):
    pass


class JudgeClue(Struct, tag="judge"):
    """Asks what the judge would say. It changes nothing, and only the asker is answered."""

    word: str


class View(Struct, tag="view"):
    protocol: int
    version: int
    now: int
    you: You
    table: TableView


class Ack(Struct, tag="ack"):
    id: str
    version: int


class Refused(Struct, tag="refused"):
    id: str | None
    code: ErrorCode
    message: str
    verdict: Verdict | UnsetType = UNSET


class Judged(Struct, tag="verdict"):
    id: str
    verdict: Verdict


class Pong(Struct, tag="pong"):
    now: int
    build: str
    """Changes whenever the browser client's files do."""


ClientMessage = SocketCommand | JudgeClue | Ping
ServerMessage = View | Ack | Refused | Judged | Pong
