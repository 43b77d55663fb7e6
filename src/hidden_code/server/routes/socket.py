"""A table's WebSocket: commands in; acks, refusals and views out."""

from typing import Any, cast, get_args

from aiohttp import WSMessage, WSMsgType, web
from msgspec import UNSET, Struct

from ...game import clues
from ...game.refusal import Refusal
from ...protocol.errors import Failure
from ...protocol.socket import (
    MAX_MESSAGE_BYTES,
    Ack,
    ClientMessage,
    JudgeClue,
    Judged,
    Ping,
    Pong,
    Refused,
)
from ..bodies import parse
from ..failures import explain
from ..live_table import LiveTable
from ..outbox import Outbox
from ..site import Site, site_of
from .tables import member_and_table

routes = web.RouteTableDef()

HEARTBEAT_SECONDS = 20
# Up to this, an oversized message is read and refused. Past it, the socket is closed unread.
MAX_FRAME_BYTES = 2 * 1024 * 1024

_KINDS: dict[str, type[Any]] = {
    kind.__struct_config__.tag: kind for kind in get_args(ClientMessage)
}


class _Envelope(Struct):
    """Read first and loosely, so that even a bad command's refusal can name its id."""

    id: str | None = None
    type: Any = None


@routes.get("/api/v1/tables/{table}/socket")
async def table_socket(request: web.Request) -> web.WebSocketResponse:
    user, live = await member_and_table(request)
    socket = web.WebSocketResponse(
        heartbeat=HEARTBEAT_SECONDS, compress=False, max_msg_size=MAX_FRAME_BYTES
    )
    await socket.prepare(request)
    if request.transport is None:
        return socket
    outbox = Outbox(socket, request.transport)
    conversation = _Conversation(site_of(request), live, user.id)
    try:
        await live.admit(user.id, outbox)
        async for frame in socket:
            if frame.type is not WSMsgType.ERROR:
                outbox.send(await conversation.answer(frame))
    finally:
        live.dismiss(user.id, outbox)
    return socket


class _Conversation:
    def __init__(self, site: Site, live: LiveTable, user: str) -> None:
        self._site = site
        self._live = live
        self._user = user

    async def answer(self, frame: WSMessage) -> Struct:
        envelope = _Envelope()
        try:
            if frame.type is not WSMsgType.TEXT:
                raise Failure("malformed", "Send JSON in text frames.")
            data = frame.data.encode()
            try:
                envelope = parse(data, _Envelope)
            finally:
                if len(data) > MAX_MESSAGE_BYTES:
                    raise Failure("too_large", "A message may take at most 16 KB.")
            return await self._carry_out(_message(envelope, data), envelope.id)
        except Exception as error:
            known = explain(error)
            verdict = known.verdict if isinstance(known, Refusal) else None
            return Refused(envelope.id, known.code, str(known), verdict or UNSET)

    async def _carry_out(self, message: ClientMessage, message_id: str | None) -> Struct:
        if isinstance(message, Ping):
            return Pong(self._site.node.time.now(), self._site.assets.build)
        if not message_id:
            raise Failure("malformed", "A command needs an `id`.")
        if isinstance(message, JudgeClue):
            return await self._judge(message.word, message_id)
        return Ack(message_id, await self._live.submit(self._user, message, message_id))

    async def _judge(self, word: str, message_id: str) -> Judged:
        node = self._site.node
        await node.dictionaries.ready()
        table = self._live.table
        if table.phase != "playing":
            raise Refusal("not_playing")
        if not (player := table.player(self._user)) or not player.is_spymaster:
            raise Refusal("not_your_move")
        return Judged(message_id, clues.judge(table, word, node.library))


def _message(envelope: _Envelope, data: bytes) -> ClientMessage:
    if not isinstance(envelope.type, str):
        raise Failure("malformed", "A command needs a `type`.")
    if envelope.type not in _KINDS:
        raise Failure("unknown_command")
    return cast(ClientMessage, parse(data, _KINDS[envelope.type]))
