"""What waits to be sent on one socket, so that a slow reader holds up nobody else."""

import asyncio
import struct

import msgspec
from aiohttp import web

MAX_WAITING = 512
BACKLOG_BYTES = 16 * 1024
BACKLOG_SECONDS = 0.1
CLOSE_SECONDS = 1

_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A


def _framed(payload: bytes, kind: int = _TEXT) -> bytes:
    """One whole, unmasked, uncompressed frame (RFC 6455, 5.2)."""
    if (size := len(payload)) < 126:
        return struct.pack("!BB", kind, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", kind, 126, size) + payload
    return struct.pack("!BBQ", kind, 127, size) + payload


class Outbox:
    """Messages queue up to a bound. Views do not queue: only the newest is ever sent.

    It writes to the transport itself. Through aiohttp, each frame would need a task to await it
    and a system call of its own.
    """

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._loop = asyncio.get_running_loop()
        self._messages: list[bytes] = []
        self._view: bytes | None = None
        self._greeted = True
        self._due = False
        self._close_code: int | None = None
        self._closer: asyncio.Task[bool] | None = None

    @property
    def closing(self) -> bool:
        return self._close_code is not None

    def send(self, message: msgspec.Struct) -> None:
        self._queue(_framed(msgspec.json.encode(message)))

    def ping(self) -> None:
        self._queue(_framed(b"", _PING))

    def pong(self, payload: bytes) -> None:
        self._queue(_framed(payload, _PONG))

    def hold_until_view(self) -> None:
        """Makes a view the first thing that is sent, whatever is queued before it."""
        self._greeted = False

    def show(self, view: bytes) -> None:
        """At once, unless other messages wait, with which it then shares a write."""
        if self._due or not self._greeted or not self._writable():
            self._view = view
            self._wake()
        else:
            self._transport.write(_framed(view))

    def close(self, code: int) -> None:
        if not self.closing:
            self._close_code = code
            # A peer that has stopped reading would otherwise keep the socket open for ever.
            self._loop.call_later(CLOSE_SECONDS, self._transport.abort)
            self._wake()

    def abort(self) -> None:
        self._transport.abort()

    def _queue(self, frame: bytes) -> None:
        if len(self._messages) >= MAX_WAITING:
            self.abort()
        else:
            self._messages.append(frame)
            self._wake()

    def _wake(self) -> None:
        if not self._due:
            self._due = True
            self._loop.call_soon(self._flush)

    def _writable(self) -> bool:
        transport = self._transport
        ended = self._close_code is not None or self._socket.closed or transport.is_closing()
        return not ended and transport.get_write_buffer_size() <= BACKLOG_BYTES

    def _flush(self) -> None:
        if self._socket.closed or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > BACKLOG_BYTES:
            self._loop.call_later(BACKLOG_SECONDS, self._flush)
            return
        self._due = False
        view, self._view = self._view, None
        if view and not self.closing:
            self._messages.insert(len(self._messages) if self._greeted else 0, _framed(view))
            self._greeted = True
        if self._greeted and self._messages:
            self._transport.write(b"".join(self._messages))
            self._messages.clear()
        if self._close_code is not None and self._closer is None:
            self._closer = self._loop.create_task(self._socket.close(code=self._close_code))
