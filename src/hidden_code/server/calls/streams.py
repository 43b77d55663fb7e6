"""The sessions that one participant has open on the media server."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from ...protocol.call import CallDownload, CallStream, CallUpload
from ...settings import ServerSettings
from ..outbox import Outbox
from ..tasks import Tasks
from .mediamtx import NoSession, session

logger = logging.getLogger(__name__)


class Streams:
    """A slot holds one session. An upload's slot is its kind, and a download's is its stream."""

    def __init__(self, settings: ServerSettings, tasks: Tasks, outbox: Outbox) -> None:
        self._settings = settings
        self._tasks = tasks
        self._outbox = outbox
        self._slots: dict[str, asyncio.Event] = {}

    def upload(self, request: CallUpload, request_id: str, opened: Callable[[str], None]) -> None:
        # A new name each time tells the others to download afresh.
        stream = secrets.token_hex(16)
        opening = session(self._settings, stream, "whip", request.sdp)
        self._open(request.kind, request_id, opening, lambda: opened(stream))

    def download(self, request: CallDownload, request_id: str) -> None:
        opening = session(self._settings, request.stream, "whep", request.sdp)
        self._open(request.stream, request_id, opening, lambda: None)

    def keep_only(self, allowed: Callable[[str], bool]) -> None:
        for slot in [slot for slot in self._slots if not allowed(slot)]:
            self._slots.pop(slot).set()

    def _open(
        self,
        slot: str,
        request_id: str,
        opening: AbstractAsyncContextManager[str],
        opened: Callable[[], None],
    ) -> None:
        self.keep_only(lambda other: other != slot)
        ended = self._slots[slot] = asyncio.Event()

        # In a task, so that a slow media server holds up none of this socket's moves.
        async def hold() -> None:
            try:
                async with opening as answer:
                    self._outbox.send(CallStream(request_id, None if ended.is_set() else answer))
                    if not ended.is_set():
                        opened()
                    await ended.wait()
            except NoSession as reason:
                self._outbox.send(CallStream(request_id, None))
                if not ended.is_set():
                    logger.warning("MediaMTX opened no session: %s", reason)

        self._tasks.spawn(hold())
