"""One person's socket at one table. It reconnects by itself, and resends what was not answered."""

import asyncio
import contextlib
import random
import secrets
from collections.abc import Awaitable, Callable
from typing import Any, Literal

import aiohttp
import msgspec

from .errors import Disconnected, Refused
from .views import View

FIRST_RETRY_SECONDS = 0.25
LONGEST_RETRY_SECONDS = 4
GIVE_UP_SECONDS = 300

_SHUT_OUT = (401, 403, 404)


class _Head(msgspec.Struct):
    """Enough to route a message. A view is decoded only if someone looks at it."""

    type: str
    id: str | None = None
    version: int = 0
    code: str = ""
    message: str = ""


_head_decoder = msgspec.json.Decoder(_Head)
_view_decoder = msgspec.json.Decoder(View)


class Connection:
    """Made by `Client.join`. Commands return the version that they made, once the view shows it."""

    def __init__(
        self,
        dial: Callable[[], Awaitable[aiohttp.ClientWebSocketResponse]],
        timeout: float,
        ended: Callable[["Connection"], None],
    ) -> None:
        self.version = 0
        self.connected = False
        self.on_message: Callable[[dict[str, Any]], object] | None = None
        """Gets every message whole: chat, say, or the fields that `view` leaves out."""
        self._frame = ""
        self._view: View | None = None
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._unanswered: dict[str, str] = {}
        self._answers: dict[str, _Head] = {}
        self._news = asyncio.Event()
        self._running = asyncio.create_task(self._stay_connected(dial, timeout))
        self._running.add_done_callback(lambda _: self._news.set())
        self._running.add_done_callback(lambda _: ended(self))

    @property
    def view(self) -> View:
        """The newest."""
        self._view = self._view or _view_decoder.decode(self._frame)
        return self._view

    async def until(self, condition: Callable[[View], object]) -> View:
        await self._wait(lambda: condition(self.view))
        return self.view

    async def reach(self, version: int) -> None:
        await self._wait(lambda: self.version >= version)

    async def send(self, kind: str, /, **fields: object) -> int:
        """Any command that gets an ack. Give an `id` to repeat an earlier one safely."""
        command_id = str(fields.pop("id", None) or secrets.token_hex(12))
        frame = msgspec.json.encode({"id": command_id, "type": kind, **fields}).decode()
        self._unanswered[command_id] = frame
        try:
            await self._write(frame)
            await self._wait(lambda: command_id in self._answers)
        finally:
            self._unanswered.pop(command_id, None)
        if (answer := self._answers.pop(command_id)).type == "refused":
            raise Refused(answer.code, answer.message)
        with contextlib.suppress(Disconnected):  # After `leave`, no view comes.
            await self.reach(answer.version)
        return answer.version

    async def sit(self, team: str | None, role: str) -> int:
        return await self.send("sit", team=team, role=role)

    async def start(self) -> int:
        return await self.send("start")

    async def clue(
        self, word: str, count: int | Literal["unlimited"], *, confirm: bool = False
    ) -> int:
        return await self._move("clue", word=word, count=count, confirm=confirm)

    async def guess(self, card: int) -> int:
        return await self._move("guess", card=card)

    async def cover(self, card: int) -> int:
        return await self._move("cover", card=card)

    async def end_turn(self) -> int:
        return await self._move("end_turn")

    async def close(self) -> None:
        """The seat is kept."""
        self._running.cancel()
        await asyncio.wait([self._running])

    async def _move(self, kind: str, **fields: object) -> int:
        turn = self.view.table.turn
        return await self.send(kind, turn=turn.number if turn else 0, **fields)

    async def _wait(self, condition: Callable[[], object]) -> None:
        while not condition():
            if self._running.done():
                closed = self._running.cancelled()
                raise Disconnected("it was closed" if closed else self._running.result())
            self._news.clear()
            await self._news.wait()

    async def _write(self, frame: str) -> None:
        if self._socket is not None:
            with contextlib.suppress(ConnectionError):  # The next socket will carry it.
                await self._socket.send_str(frame)

    async def _stay_connected(
        self, dial: Callable[[], Awaitable[aiohttp.ClientWebSocketResponse]], patience: float
    ) -> str:
        """Returns why it gave up."""
        pause, paused = FIRST_RETRY_SECONDS, 0.0
        while paused < GIVE_UP_SECONDS:
            try:
                async with asyncio.timeout(patience):
                    socket = await dial()
            except (aiohttp.ClientError, TimeoutError) as error:
                if getattr(error, "status", None) in _SHUT_OUT:
                    return "this person is signed out or not at the table, or the table is gone"
            else:
                pause, paused = FIRST_RETRY_SECONDS, 0.0
                await self._converse(socket)
            await asyncio.sleep(pause * random.uniform(0.5, 1))
            pause, paused = min(2 * pause, LONGEST_RETRY_SECONDS), paused + pause
        return "the server cannot be reached"

    async def _converse(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        try:
            for frame in tuple(self._unanswered.values()):
                await self._write(frame)
            async for message in socket:
                if message.type is aiohttp.WSMsgType.TEXT:
                    self._hear(message.data)
        finally:
            self._socket, self.connected = None, False
            self._news.set()
            await socket.close()

    def _hear(self, frame: str) -> None:
        head = _head_decoder.decode(frame)
        if head.type == "view":
            self._frame, self._view = frame, None
            self.version, self.connected = head.version, True
        elif head.id and self._unanswered.pop(head.id, None):
            self._answers[head.id] = head
        if self.on_message:
            self.on_message(msgspec.json.decode(frame))
        self._news.set()
