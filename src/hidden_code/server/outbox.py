"""What waits to be sent on one socket, so that a slow reader holds up nobody else."""

import asyncio
from collections import deque
from collections.abc import Callable

import msgspec
from aiohttp import WSMsgType, web

MAX_WAITING = 512
CLOSE_SECONDS = 1


class Outbox:
    """Messages queue up to a bound. Views do not queue: only the newest is ever sent."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._messages: deque[bytes] = deque()
        self._view: Callable[[], bytes | None] | None = None
        self._greeted = True
        self._close_code: int | None = None
        self._sending: asyncio.Task[None] | None = None

    @property
    def closing(self) -> bool:
        return self._close_code is not None

    def send(self, message: msgspec.Struct) -> None:
        if len(self._messages) >= MAX_WAITING:
            self._transport.abort()
            return
        self._messages.append(msgspec.json.encode(message))
        self._wake()

    def hold_until_view(self) -> None:
        """Makes a view the first thing that is sent, whatever is queued before it."""
        self._greeted = False

    def show(self, render: Callable[[], bytes | None]) -> None:
        """The view is rendered when its time comes, for the role that the viewer has then."""
        self._view = render
        self._wake()

    def close(self, code: int) -> None:
        if self._close_code is None:
            self._close_code = code
            # A peer that has stopped reading would otherwise keep the socket open for ever.
            asyncio.get_running_loop().call_later(CLOSE_SECONDS, self._transport.abort)
            self._wake()

    def _wake(self) -> None:
        if self._sending is None:
            self._sending = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        try:
            while frame := self._next_frame():
                await self._socket.send_frame(frame, WSMsgType.TEXT)
            if self._close_code is not None:
                await self._socket.close(code=self._close_code)
        except ConnectionError:
            self._messages.clear()
        finally:
            self._sending = None

    def _next_frame(self) -> bytes | None:
        if self._messages and self._greeted:
            return self._messages.popleft()
        render, self._view = self._view, None
        if render is None or self.closing:
            return None
        self._greeted = True
        return render()
