"""A table of eight clients, for each kind of server."""

import asyncio
import re
import time
from abc import ABC, abstractmethod
from typing import Any

import aiohttp
import msgspec

SEATS = 8


class Table(ABC):
    """Makes one move at a time, and waits until all eight have seen it."""

    VERSION: re.Pattern[str]

    def __init__(self, http: aiohttp.ClientSession, url: str, number: int) -> None:
        self.http, self.url, self.number = http, url, number
        self.sockets: dict[int, aiohttp.ClientWebSocketResponse] = {}
        self.views = [""] * SEATS
        self.games = 0
        self._versions = [-1] * SEATS
        self._wanted = 0
        self._seen = asyncio.Event()
        self._readers: list[asyncio.Task[None]] = []

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    def next_move(self, version: int) -> tuple[int, str]:
        """Whose it is, and its frame."""

    async def play(self) -> float:
        """Seconds from sending a move to its last receiver."""
        version = max(self._versions)
        seat, frame = self.next_move(version)
        sent = time.perf_counter()
        await self.sockets[seat].send_str(frame)
        await self.all_see(version + 1)
        return time.perf_counter() - sent

    async def all_see(self, version: int) -> None:
        self._wanted = version
        while min(self._versions) < version:
            self._seen.clear()
            await self._seen.wait()

    async def close(self) -> None:
        for reader in self._readers:
            reader.cancel()
        await asyncio.gather(*self._readers, return_exceptions=True)
        await asyncio.gather(*(socket.close() for socket in self.sockets.values()))

    def listen(self, seat: int, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.sockets[seat], self._versions[seat] = socket, -1
        self._readers.append(asyncio.create_task(self._read(seat, socket)))

    async def _read(self, seat: int, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for frame in socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                return
            if found := self.VERSION.search(frame.data, 0, 200):
                self.views[seat], self._versions[seat] = frame.data, int(found[1])
                if min(self._versions) >= self._wanted:
                    self._seen.set()
            elif frame.data == "2":  # socket.io's heartbeat
                await socket.send_str("3")
            elif frame.data.startswith('{"type":"refused"'):
                print(frame.data)


class HiddenCodeTable(Table):
    """Plays real games: clues, guesses right and wrong, wins and rematches."""

    VERSION = re.compile(r'^{"type":"view","protocol":\d+,"version":(\d+)')

    async def open(self) -> None:
        guests = [await self._post("guests", "", name=f"Player {seat}") for seat in range(SEATS)]
        self.tokens = [guest["token"] for guest in guests]
        self.id = (await self._post("tables", self.tokens[0]))["id"]
        for token in self.tokens[1:]:
            await self._post(f"tables/{self.id}/join", token)
        await self.connect()
        await self.play()
        for _ in range(self.number % 20):  # So that games are at all stages.
            await self.play()

    async def connect(self) -> None:
        async def connect(seat: int) -> None:
            url, headers = f"{self.url}/api/v1/tables/{self.id}/socket", _bearer(self.tokens[seat])
            self.listen(seat, await self.http.ws_connect(url, headers=headers))

        await asyncio.gather(*map(connect, range(SEATS)))
        await self.all_see(0)

    def next_move(self, version: int) -> tuple[int, str]:
        seat, command = self._choose(msgspec.json.decode(self.views[0])["table"])
        return seat, msgspec.json.encode({"id": str(version), **command}).decode()

    def _choose(self, table: Any) -> tuple[int, dict[str, object]]:
        if (turn := table["turn"]) is None:
            self.games += table["phase"] == "over"
            return 0, {"type": "start" if table["phase"] == "lobby" else "rematch"}
        seats = {
            p["role"]: seat for seat, p in enumerate(table["players"]) if p["team"] == turn["team"]
        }
        move = {"turn": turn["number"]}
        if turn["step"] == "clue":
            return seats["spymaster"], {"type": "clue", "word": "xyzzy", "count": 2, **move}
        key = msgspec.json.decode(self.views[seats["spymaster"]])["table"]["cards"]
        wanted = turn["team"] if turn["guesses_left"] > 1 else "neutral"
        for index, card in enumerate(key):
            if card["color"] == wanted and not card["revealed"]:
                return seats["operative"], {"type": "guess", "card": index, **move}
        return seats["operative"], {"type": "end_turn", **move}

    async def _post(self, route: str, token: str, **body: object) -> Any:
        url = f"{self.url}/api/v1/{route}"
        async with self.http.post(
            url, json=body, headers=_bearer(token), raise_for_status=True
        ) as reply:
            return await reply.json()


def _bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


class SocketIoTable(Table):
    VERSION = re.compile(r'"seq":(\d+)')
    NAMESPACE = ""

    async def open(self) -> None:
        for seat in range(SEATS):
            socket = await self.http.ws_connect(f"{self.url}/socket.io/?EIO=4&transport=websocket")
            await socket.receive()
            await socket.send_str(f"40{self.NAMESPACE}")
            await socket.receive()
            self.listen(seat, socket)
            await socket.send_str(self.event("sync", f"table{self.number}", str(seat), None, SEATS))
        await self.all_see(0)
        for _ in range(self.number % 20 + 1):
            await self.play()

    def next_move(self, version: int) -> tuple[int, str]:
        return version % SEATS, self.event("move")

    def event(self, *parts: object) -> str:
        return f"42{self.NAMESPACE}{msgspec.json.encode(parts).decode()}"


class BoardgameIoTable(SocketIoTable):
    NAMESPACE = "/game,"

    def next_move(self, version: int) -> tuple[int, str]:
        seat = version % SEATS
        action = {
            "type": "MAKE_MOVE",
            "payload": {"type": "move", "args": [], "playerID": str(seat)},
        }
        return seat, self.event("update", action, version, f"table{self.number}", str(seat))
