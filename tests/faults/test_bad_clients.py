import asyncio
import contextlib
import json
import signal
import socket

import pytest


def deaf_socket(server, person):
    """A socket at the table that never reads, as one from a phone in a tunnel."""
    peer = socket.socket()
    peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    peer.connect(("127.0.0.1", server.port))
    peer.sendall(
        f"GET /api/v1/tables/{person.table_id}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        f"Authorization: Bearer {person.token}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
    )
    assert peer.recv(12) == b"HTTP/1.1 101"
    return peer


def half_open(server):
    peer = socket.create_connection(("127.0.0.1", server.port))
    peer.sendall(b"POST /api/v1/guests HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 99\r\n\r\n{")
    return peer


async def test_deaf_and_half_open_clients_hold_up_neither_the_game_nor_the_shutdown(server, venue):
    game = await venue.game(watchers=1)
    watcher = game.people.pop()
    await watcher.socket.close()
    await game.clue()
    with contextlib.ExitStack() as peers:
        for _ in range(20):
            peers.enter_context(half_open(server))
        peers.enter_context(deaf_socket(server, watcher))
        for number in range(1500):  # Some 5 MB of views: more than the system's buffers hold.
            await game.move(game.operative, "mark", card=0, marked=number % 2 == 0)

        server.process.send_signal(signal.SIGTERM)
        assert await game.host.closed() == 1012
        assert await asyncio.to_thread(server.process.wait, 30) == 0
    server.process.stdout.close()


@pytest.mark.parametrize("server", [{"rate_limits": "on"}], indirect=True)
async def test_a_flood_is_refused_and_then_cut_off_while_the_others_play(venue):
    game = await venue.game(watchers=1)
    flooder = game.people.pop()

    async def flood():
        with contextlib.suppress(ConnectionError):
            for number in range(50_000):
                await flooder.socket.send_json({"id": str(number), "type": "pause"})
                await asyncio.sleep(0)

    result, _, close_code = await asyncio.gather(game.win(), flood(), flooder.closed())
    assert result["winner"]
    assert close_code in (1008, 1006)
    assert {
        json.loads(frame).get("code") for frame in flooder.frames if isinstance(frame, str)
    } >= {"not_host", "too_fast"}
