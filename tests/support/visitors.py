"""People who use a server as scripts do: over HTTP and the socket, by the documented protocol."""

import asyncio
import itertools
import json

import aiohttp

SEATS = [("red", "spymaster"), ("red", "operative"), ("blue", "spymaster"), ("blue", "operative")]
PATIENCE = 30
PASSWORD = "correct horse"


class Reply:
    def __init__(self, response, body):
        self.status, self.headers, self.body = response.status, response.headers, body
        self.cookies = response.cookies

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def error(self):
        return self.status, self.json["error"]["code"]


class Visitor:
    def __init__(self, venue, token=None):
        self.venue, self.token = venue, token
        self.id = None
        self.frames = []
        self.view = None
        self._ids = itertools.count()

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    async def ask(self, method, path, json=None, headers=None, **options):
        url = self.venue.url + (path if path.startswith("/") else f"/api/v1/{path}")
        async with self.venue.http.request(
            method,
            url,
            json=json,
            headers=self.headers | (headers or {}),
            allow_redirects=False,
            **options,
        ) as response:
            return Reply(response, await response.read())

    async def create_table(self, **body):
        reply = await self.ask("POST", "tables", body)
        assert reply.status == 201, reply.body
        return reply.json["id"]

    async def join(self, table, **body):
        reply = await self.ask("POST", f"tables/{table}/join", body)
        assert reply.status == 200, reply.body
        return await self.connect(table)

    async def connect(self, table):
        self.table_id = table
        url = f"{self.venue.url}/api/v1/tables/{table}/socket"
        self.socket = await self.venue.http.ws_connect(url, headers=self.headers)
        await self.next("view")
        return self

    async def get(self, path):
        reply = await self.ask("GET", path)
        assert reply.status == 200, reply.body
        return reply.json

    async def listen(self, path="socket", **headers):
        url = f"{self.venue.url}/api/v1/{path}"
        self.socket = await self.venue.http.ws_connect(url, headers=self.headers | headers)
        await self.socket.send_json({"type": "ping"})
        await self.next("pong")
        return self

    async def next(self, *types, **fields):
        async with asyncio.timeout(PATIENCE):
            while True:
                text = await self.socket.receive_str()
                self.frames.append(text)
                message = json.loads(text)
                if message["type"] == "view":
                    assert message["version"] >= (self.view or message)["version"]
                    self.view = message
                if message["type"] in types and fields.items() <= message.items():
                    return message

    async def sees(self, condition):
        while not condition(self.table):
            await self.next("view")

    async def reaches(self, version):
        while self.view["version"] < version:
            await self.next("view")

    async def closed(self):
        async with asyncio.timeout(PATIENCE):
            async for frame in self.socket:
                self.frames.append(frame.data)
        return self.socket.close_code

    async def send(self, kind, **fields):
        """The answer to a command, whatever it is."""
        command = {"id": f"{id(self)}-{next(self._ids)}", "type": kind} | fields
        await self.socket.send_json(command)
        return await self.next("ack", "refused", "verdict", id=command["id"])

    async def do(self, kind, **fields):
        answer = await self.send(kind, **fields)
        assert answer["type"] == "ack", answer
        await self.reaches(answer["version"])
        return answer

    @property
    def table(self):
        return self.view["table"]

    @property
    def turn(self):
        return self.table["turn"]


class Venue:
    """A server as its visitors know it."""

    def __init__(self, url=None, connector=None):
        self.url = url
        self.http = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
        self.stranger = Visitor(self)

    async def guest(self, name="Ann"):
        return self.signed_in(await self.stranger.ask("POST", "guests", {"name": name}))

    async def account(self, username="ann", password=PASSWORD):
        reply = await self.stranger.ask(
            "POST", "accounts", {"username": username, "password": password}
        )
        person = self.signed_in(reply)
        person.recovery_code = reply.json["recovery_code"]
        return person

    async def sign_in(self, username="ann", password=PASSWORD, **options):
        body = {"username": username, "password": password}
        return await self.stranger.ask("POST", "sign-ins", body, **options)

    def signed_in(self, reply):
        assert reply.status == 201, reply.body
        person = Visitor(self, reply.json["token"])
        person.id = reply.json["user"]["id"]
        return person

    async def lobby(self, size=4, names=None, **settings):
        people = [await self.guest(name) for name in names or (f"Guest {n}" for n in range(size))]
        table = await people[0].create_table(settings=settings)
        return [await person.join(table) for person in people]

    async def game(self, watchers=0, **settings):
        people = await self.lobby(4 + watchers, **settings)
        return await self.seat(people, watching=people[4:])

    async def seat(self, people, watching=()):
        """Gives the first four the four seats, and starts."""
        for person, (team, role) in zip(people, SEATS, strict=False):
            await person.do("sit", team=team, role=role)
        for person in watching:
            await person.do("watch")
        game = Game(people)
        await game.all_see(await people[0].do("start"))
        return game


class Game:
    def __init__(self, people):
        self.people = people
        self.host = people[0]
        self.table_id = self.host.table_id

    @property
    def turn(self):
        return self.host.turn

    @property
    def spymaster(self):
        return self.people[0 if self.turn["team"] == "red" else 2]

    @property
    def operative(self):
        return self.people[1 if self.turn["team"] == "red" else 3]

    def hidden(self, color=None):
        cards = enumerate(self.host.table["cards"])
        color = color or self.turn["team"]
        return [i for i, card in cards if card["color"] == color and not card["revealed"]]

    async def all_see(self, ack):
        for person in self.people:
            await person.reaches(ack["version"])
        return ack

    async def move(self, person, kind, **fields):
        return await self.all_see(await person.do(kind, turn=self.turn["number"], **fields))

    async def clue(self, word="xyzzy", count="unlimited", **fields):
        return await self.move(self.spymaster, "clue", word=word, count=count, **fields)

    async def guess(self, card, **fields):
        return await self.move(self.operative, "guess", card=card, **fields)

    async def win(self):
        await self.clue()
        for card in self.hidden():
            await self.guess(card)
        return self.host.table["result"]

    async def reconnect(self):
        for person in self.people:
            await person.connect(self.table_id)
