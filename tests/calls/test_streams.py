"""What the game server asks of a media server, which here only takes notes."""

import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.calls.callers import ask, heard, join_call, refusal, roster_of
from tests.support.visitors import PATIENCE


class NoteTaker:
    def __init__(self):
        self.offers, self.open, self.status = [], set(), 201
        self.answering = asyncio.Event()
        self.answering.set()
        self._changed = asyncio.Event()

    async def handle(self, request):
        if request.method == "DELETE":
            self.open.remove(request.path.removesuffix("/session"))
        else:
            self.offers.append(await request.text())
            self.open.add(request.path)
        self._changed.set()
        await self.answering.wait()
        location = {"Location": f"{request.path}/session"}
        return web.Response(status=self.status, text="answer", headers=location)

    async def holds(self, count):
        async with asyncio.timeout(PATIENCE):
            while len(self.open) != count:
                self._changed.clear()
                await self._changed.wait()


@pytest.fixture
async def media(venue):
    notes, app = NoteTaker(), web.Application()
    app.router.add_route("*", "/{path:.*}", notes.handle)
    async with TestServer(app) as server:
        await venue.start(mediamtx_url=str(server.make_url("/")), mediamtx_secret="s3")
        yield notes
        await venue.stop()


async def upload(person, sdp="v=0"):
    assert await refusal(person, "call_upload", kind="audio", sdp=sdp) is None
    assert (await person.next("call_stream"))["sdp"] == "answer"
    return (await roster_of(person))[person.id]["streams"]["audio"]


async def test_a_silenced_spymaster_is_cut_off_by_the_server_and_cannot_come_back(venue, media):
    game = await venue.game()
    await join_call(*game.people)
    stream = await upload(game.spymaster)
    await ask(game.operative, "call_download", stream=stream, sdp="v=0")
    await media.holds(2)
    assert media.open == {f"/hidden-code/{stream}/whip", f"/hidden-code/{stream}/whep"}

    await game.clue()
    await media.holds(0)
    assert await refusal(game.spymaster, "call_upload", kind="audio", sdp="v=0") == "not_in_call"
    await game.move(game.operative, "end_turn")
    assert all(member["streams"] == {} for member in (await roster_of(game.host)).values())


async def test_streams_are_for_the_members_of_that_call_alone(venue, media):
    game = await venue.game(watchers=1)
    spectator, [stranger] = game.people[4], await venue.lobby(1)
    await join_call(game.host, spectator, stranger)
    stream = await upload(game.host)
    for outsider in (stranger, game.people[1]):
        assert await refusal(outsider, "call_download", stream=stream, sdp="v=0") == "not_in_call"
    assert await refusal(spectator, "call_upload", kind="audio", sdp="v=0") == "not_in_call"

    await ask(spectator, "call_download", stream=stream, sdp="v=0")
    await media.holds(2)
    await game.host.do("kick", user=spectator.id)
    await media.holds(1)
    assert media.open == {f"/hidden-code/{stream}/whip"}


async def test_an_offer_cannot_give_the_media_server_an_address_to_probe(venue, media):
    [ann] = await venue.lobby(1)
    await join_call(ann)
    await upload(ann, "v=0\r\na=candidate:1 1 udp 1 127.0.0.1 9 typ host\r\na=mid:0\r\n")
    assert media.offers == ["v=0\r\na=mid:0\r\n"]


async def test_a_slow_media_server_holds_up_no_move_and_is_left_no_session(venue, media):
    [ann] = await venue.lobby(1)
    await join_call(ann)
    media.answering.clear()
    await ask(ann, "call_upload", kind="audio", sdp="v=0")
    await media.holds(1)
    await ann.do("sit", team="red", role="operative")
    await ask(ann, "call_leave")
    media.answering.set()
    await media.holds(0)
    assert [answer["sdp"] for answer in await heard(ann, "call_stream")] == [None]


async def test_a_refusal_by_the_media_server_reaches_the_browser_and_the_log(venue, media, caplog):
    [ann] = await venue.lobby(1)
    await join_call(ann)
    media.status = 401
    await ask(ann, "call_upload", kind="audio", sdp="v=0")
    assert (await ann.next("call_stream"))["sdp"] is None
    assert "it answered 401" in caplog.text
