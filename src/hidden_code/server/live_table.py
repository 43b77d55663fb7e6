"""A table in memory: the path of a move, from command to disk to every viewer."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from ..game import commands
from ..game.context import Context
from ..game.deadlines import next_deadline, tick
from ..game.presence import Presence
from ..game.refusal import Refusal
from ..game.rules import apply
from ..game.summary import listing_of
from ..game.table import Table
from ..protocol.socket import CLOSE_REMOVED
from ..storage.database import Unavailable
from ..storage.tables import Snapshot, receipt_for
from .attendance import Attendance
from .chat import Chat
from .node import Node
from .notices import TABLE_LIST
from .outbox import Outbox
from .rendering import Rendering

RETRY_MS = 1000
FRESH_MS = 50  # A view carries the time, by which clients set their clocks.

logger = logging.getLogger(__name__)


class LiveTable:
    def __init__(self, node: Node, table_id: str, snapshot: Snapshot) -> None:
        self.id = table_id
        self.viewers: dict[Outbox, str | None] = {}
        self.chat = Chat(node, table_id, self.viewers)
        self.watchers: list[Callable[[], None]] = []
        """Called after each change of the table, or of who is connected."""
        self._node = node
        self._snapshot = snapshot
        self._attendance = Attendance(node.time.now())
        self._rendering: Rendering | None = None
        self._rendered_at = 0
        self._lock = asyncio.Lock()
        self._alarm: asyncio.Handle | None = None
        self._topic = f"table:{table_id}"
        node.bus.subscribe(self._topic, self._hear_of_version)

    @property
    def table(self) -> Table:
        return self._snapshot.table

    @property
    def version(self) -> int:
        return self._snapshot.version

    @property
    def presence(self) -> Presence:
        return self._attendance.presence

    async def submit(
        self, user: str, command: commands.Command, command_id: str | None = None
    ) -> int:
        """Returns the version once the command is on disk. Raises Refusal or Unavailable."""
        receipt = None if command_id is None else receipt_for(user, command_id)
        async with self._lock:
            if isinstance(command, commands.Start | commands.GiveClue):
                await self._node.dictionaries.ready()
            while True:
                context = await self._catch_up()
                basis = self._snapshot
                outcome = apply(basis.table, user, command, context)
                if receipt is None and outcome == basis.table:
                    return basis.version
                if isinstance(outcome, Table) and await self._save(outcome, context.now, receipt):
                    return self._snapshot.version
                # Not saved: the command may be a repeat, or our copy may be out of date.
                if receipt and (done := await self._node.store.tables.version_of(self.id, receipt)):
                    return done
                await self.refresh()
                if self._snapshot is basis:
                    raise outcome if isinstance(outcome, Refusal) else Unavailable("table is gone")

    @asynccontextmanager
    async def viewing(self, user: str | None, outbox: Outbox) -> AsyncIterator[None]:
        """Keeps a socket supplied with views. A user of None is a TV, which is not present."""
        outbox.hold_until_view()
        if user:
            self._attendance.arrive(user, self._node.time.now())
        try:
            # First, so that nobody is shown a deadline that passed while they were away.
            await self._keep_time()
            self.viewers[outbox] = user
            self._broadcast()
            if user and not outbox.closing:
                self.chat.recap(outbox)
            yield
        finally:
            self.viewers.pop(outbox, None)
            if user:
                self._attendance.depart(user, self._node.time.now())
            self._broadcast()

    async def refresh(self) -> None:
        """Takes up what another node has written."""
        newer = await self._node.store.tables.load(self.id, newer_than=self._snapshot.version)
        if newer:
            self._adopt(newer)

    def close(self) -> None:
        self.viewers.clear()  # Or each would be shown the others leaving.
        self._set_alarm(None)
        self.chat.close()
        self._node.bus.unsubscribe(self._topic, self._hear_of_version)

    async def _catch_up(self) -> Context:
        """Carries out all that is due, and returns the moment for which that holds."""
        node = self._node
        while True:
            context = Context(node.time.now(), node.rng, self._attendance.presence, node.library)
            basis = self._snapshot
            if (ticked := tick(basis.table, context)) is basis.table:
                return context
            if not await self._save(ticked, context.now):
                await self.refresh()
            if self._snapshot is basis:
                raise Unavailable("table is gone")

    async def _save(self, table: Table, now: int, receipt: bytes | None = None) -> bool:
        before = self.table
        saved = await self._node.store.tables.save(self.id, self._snapshot, table, now, receipt)
        if saved:
            self._adopt(saved)
            self._node.bus.publish(self._topic, b"%d" % saved.version)
            if listing_of(self.id, before) != listing_of(self.id, table):
                self._node.bus.publish(TABLE_LIST, b"")
        return saved is not None

    def _adopt(self, snapshot: Snapshot) -> None:
        if snapshot.version > self._snapshot.version:
            self._snapshot = snapshot
            self._broadcast()

    def _hear_of_version(self, message: bytes) -> None:
        if int(message) > self._snapshot.version:
            self._node.tasks.spawn(self.refresh())

    def _broadcast(self) -> None:
        presence = self._attendance.presence
        self._rendering = None
        members = {player.id for player in self.table.players}
        for outbox, user in self.viewers.items():
            if user is None or user in members:
                outbox.show(partial(self._render, user))
            else:
                outbox.close(CLOSE_REMOVED)
        self._set_alarm(next_deadline(self.table, presence, self._node.time.now()))
        for watcher in tuple(self.watchers):
            watcher()

    def _render(self, user: str | None) -> bytes | None:
        now = self._node.time.now()
        if self._rendering is None or now - self._rendered_at > FRESH_MS:
            self._rendering, self._rendered_at = Rendering(self._snapshot, self.presence, now), now
        return self._rendering.for_viewer(user)

    def _set_alarm(self, when: int | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        if when is not None and self.viewers:
            self._alarm = self._node.time.call_at(
                when, lambda: self._node.tasks.spawn(self._ring())
            )

    async def _ring(self) -> None:
        if await self._keep_time():
            self._broadcast()
        else:
            self._set_alarm(self._node.time.now() + RETRY_MS)

    async def _keep_time(self) -> bool:
        try:
            async with self._lock:
                await self._catch_up()
        except Unavailable as error:
            logger.warning("A table's clock waits for the database: %s", error)
            self._attendance.note_outage(self._node.time.now())
            return False
        return True
