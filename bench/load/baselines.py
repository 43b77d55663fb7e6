"""A table of eight clients, for each of the servers that ours is compared with."""

import asyncio
import re

import aiohttp
import msgspec

from .tables import SEATS, Table

_VERSION = re.compile(r'"seq":(\d+)')


class SocketIoTable(Table):
    NAMESPACE = ""

    async def open(self) -> None:
        self._sockets: list[aiohttp.ClientWebSocketResponse] = []
        self._readers: list[asyncio.Task[None]] = []
        self._versions = [-1] * SEATS
        self._seen = asyncio.Event()
        for seat in range(SEATS):
            url = f"{self.urls[0]}/socket.io/?EIO=4&transport=websocket"
            self._sockets.append(socket := await self.http.ws_connect(url))
            await socket.receive()
            await socket.send_str(f"40{self.NAMESPACE}")
            await socket.receive()
            self._readers.append(asyncio.create_task(self._read(seat, socket)))
            await socket.send_str(self.event("sync", f"table{self.number}", str(seat), None, SEATS))
        await self._all_see(0)

    async def move(self) -> None:
        version = max(self._versions)
        await self._sockets[version % SEATS].send_str(self.move_from(version))
        await self._all_see(version + 1)

    async def close(self) -> None:
        for reader in self._readers:
            reader.cancel()
        await asyncio.gather(*self._readers, return_exceptions=True)
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    def move_from(self, version: int) -> str:
        return self.event("move")

    def event(self, *parts: object) -> str:
        return f"42{self.NAMESPACE}{msgspec.json.encode(parts).decode()}"

    async def _all_see(self, version: int) -> None:
        while min(self._versions) < version:
            self._seen.clear()
            await self._seen.wait()

    async def _read(self, seat: int, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for frame in socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                return
            if found := _VERSION.search(frame.data, 0, 200):
                self._versions[seat] = int(found[1])
                self._seen.set()
            elif frame.data == "2":  # socket.io's heartbeat
                await socket.send_str("3")


class BoardgameIoTable(SocketIoTable):
    NAMESPACE = "/game,"

    def move_from(self, version: int) -> str:
        seat = str(version % SEATS)
        action = {"type": "MAKE_MOVE", "payload": {"type": "move", "args": [], "playerID": seat}}
        return self.event("update", action, version, f"table{self.number}", seat)
