"""Makes this version's fixtures: `python -m tests.releases.record`. Earlier ones never change."""

import asyncio
import json
import tempfile
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace

from hidden_code.storage.backups import back_up
from tests.releases.conversation import MOMENT, SITE, Speaker
from tests.support.local_venue import LocalVenue
from tests.support.manual_time import ManualTime
from tests.support.visitors import PASSWORD, SEATS
from tests.support.waiting import as_time_passes


async def live_in(venue):
    """Stores something of every kind."""
    people = [await venue.account("Аня"), *[await venue.guest(f"Guest {n}") for n in range(3)]]

    async def game(**settings):
        venue.time.advance(1)
        table = await people[0].create_table(settings=settings)
        for person in people:
            person.view = None
            await person.join(table)
        return await venue.seat(people)

    won = await game(language="ru", name="Пятница", listed=True)
    await won.clue(targets=won.hidden()[:2])
    for card in won.hidden():
        await won.guess(card)
    match = won.host.table["result"]["match"]
    share = (await won.host.ask("PUT", f"matches/{match}/share")).json["url"].rpartition("/")[2]
    usual = await game(clue_seconds=90, turn_seconds=90)
    await usual.clue(id="stored")
    await usual.move(usual.operative, "end_turn")
    classic = await game(rules="classic")

    venue.time.advance(1)
    host = people[0]
    host.view = None
    await host.connect(coop := await host.create_table(play_now="spymaster"))
    await host.do("clue", turn=1, word="xyzzy", count=1)
    await as_time_passes(venue.time, host.sees(lambda t: t["turn"]["step"] == "cover"), seconds=2)
    private = await people[1].create_table(password="sesame")
    await people[1].ask("PUT", f"tables/{private}/words", {"words": ["ёлка", "ice cream"]})
    bob, eve = await venue.account("bob"), await venue.account("eve")
    await people[1].ask("POST", f"tables/{private}/invitations", {"username": "bob"})
    await bob.ask("PUT", f"me/blocked/{eve.id}")
    await venue.node.store.oversight.ban(eve.id, MOMENT)
    tables = {"won": won, "usual": usual, "classic": classic}
    ids = {name: each.table_id for name, each in tables.items()} | {
        "coop": coop,
        "private": private,
    }
    return SimpleNamespace(people=people, bob=bob, match=match, share=share, **ids)


class Recorder:
    def __init__(self, venue):
        self.lines, self._speaker = [], Speaker(venue)

    async def note(self, line, *, view=True):
        said = await self._speaker.say(line)
        kept = {name: value for name, value in said.items() if view or name != "view"}
        self.lines.append({"client": line, "server": kept})
        return said

    async def ask(self, token, method, route, body=None, **more):
        line = {"token": token, "method": method, "route": route, "body": body, **more}
        return (await self.note(line))["reply"]

    async def open(self, token, route):
        socket = len(self.lines)
        view = (await self.note({"socket": socket, "token": token, "open": route}))["view"]

        async def send(kind, *, view=True, **fields):
            """`view=False` is for one that chance has a part in."""
            message = {"id": f"c{len(self.lines)}", "type": kind, **fields}
            return (await self.note({"socket": socket, "send": message}, view=view)).get("view")

        send.view = view
        return send


async def read_what_is_stored(talk, stored):
    ann, guest = (person.token for person in stored.people[:2])
    for route in (
        *("/healthz", "/readyz", "me", "me/tables", "me/matches?page=0", "me/co-players"),
        *("me/export", "tables", "word-sets", f"matches/{stored.match}"),
        *(f"matches/{stored.match}/replay", f"tables/{stored.won}/evening"),
    ):
        await talk.ask(ann, "GET", route)
    for route in (f"replays/{stored.share}", f"tables/{stored.private}", f"tables/{stored.won}/tv"):
        await talk.ask(None, "GET", route)
    await talk.ask(guest, "GET", f"tables/{stored.private}/words")
    await talk.ask(stored.bob.token, "GET", "me/blocked")
    await talk.ask(None, "POST", "sign-ins", {"username": "eve", "password": PASSWORD})
    await talk.open(None, f"tables/{stored.won}/tv/socket")


async def play_on(talk, stored):
    async def at(table):
        """The team in turn first: its spymaster and operative, and then the others."""
        seats = [await talk.open(each.token, f"tables/{table}/socket") for each in stored.people]
        table = seats[0].view["table"]
        shift = 0 if table["turn"]["team"] == "red" else 2
        return *seats[shift:], *seats[:shift], table

    def agents(table, team):
        return [index for index, card in enumerate(table["cards"]) if card["color"] == team]

    spymaster, operative, rival, _, table = await at(stored.usual)
    turn, own = table["turn"]["number"], agents(table, table["turn"]["team"])
    await rival("clue", id="stored", turn=1, word="xyzzy", count="unlimited")
    await spymaster("judge", word="xyzzy")
    await spymaster("clue", turn=turn, word=table["cards"][0]["word"], count=1)
    await spymaster("clue", turn=turn, word="plugh", count=2, targets=own[:2])
    await operative("guess", turn=turn - 1, card=0)
    await operative("mark", turn=turn, card=own[0], marked=True)
    await operative("guess", turn=turn, card=own[0])
    await operative("chat", text="<b>ещё?</b>")
    await operative("end_turn", turn=turn)

    spymaster, operative, rival, other, table = await at(stored.classic)
    for verdict in ("reject_clue", "allow_clue"):
        doubtful = table["cards"][0]["word"] + "s"
        await spymaster("clue", turn=1, word=doubtful, count=0, confirm=True)
        await rival(verdict, turn=1)
    await operative("guess", turn=1, card=agents(table, "neutral")[0])
    await rival("clue", turn=2, word="plugh", count=1)
    await spymaster("challenge", turn=2)
    await spymaster("dismiss", turn=2)
    await other("guess", turn=2, card=agents(table, "neutral")[1])
    await spymaster("clue", turn=3, word="xyzzy", count=1)
    await rival("challenge", turn=3)
    await spymaster("uphold", turn=3)
    for kind in ("call_follow", "call_join", "call_state", "call_leave", "ping"):
        await other(kind)

    spymaster = await talk.open(stored.people[0].token, f"tables/{stored.coop}/socket")
    await spymaster("cover", turn=2, card=agents(spymaster.view["table"], "blue")[0])


async def host_a_table(talk, stored):
    guests = [await talk.ask(None, "POST", "guests", {"name": f"New {n}"}) for n in range(5)]
    tokens = [guest["token"] for guest in guests]
    rival, last = guests[2]["user"]["id"], guests[4]["user"]["id"]
    body = {"password": "one", "settings": {"difficulty": "easy", "turn_seconds": 45}}
    table = "tables/" + (await talk.ask(tokens[0], "POST", "tables", body))["id"]
    await talk.ask(tokens[1], "POST", f"{table}/join", {"password": "wrong"})
    await talk.ask(None, "POST", f"{table}/tv", {"password": "one"})
    await talk.ask(tokens[0], "PUT", f"{table}/password", {"password": None})
    await talk.ask(tokens[0], "POST", "word-lists", file="ice cream, moon, moon")
    await talk.ask(tokens[0], "PUT", f"{table}/words", {"words": ["ice cream", "moon"]})
    await talk.ask(tokens[0], "POST", f"{table}/invitations", {"username": "Аня"})
    seats = []
    for token in tokens:
        await talk.ask(token, "POST", f"{table}/join", {})
        seats.append(await talk.open(token, f"{table}/socket"))
    for seat, (team, role) in zip(seats, SEATS, strict=False):
        await seat("sit", team=team, role=role)
    await seats[4]("watch")
    host = seats[0]
    await host("configure", settings={"mode": "teams", "clue_seconds": None})
    await host("mute", user=last, muted=True)
    for kind, fields in (
        *(("start", {}), ("pause", {}), ("resume", {})),
        *(("kick", {"user": rival}), ("readmit", {"user": rival})),
        ("move_in", {"user": last, "team": "blue", "role": "spymaster"}),
        ("new_game", {}),
        *(("add_computer", {"team": "red", "role": "operative"}), ("shuffle", {})),
        *(("hand_over", {"user": guests[1]["user"]["id"]}), ("leave", {})),
    ):
        await host(kind, view=False, **fields)
    seats = [await talk.open(each.token, f"tables/{stored.won}/socket") for each in stored.people]
    await seats[0]("rematch", view=False)
    return tokens[1]


async def keep_accounts(talk, stored, guest):
    bob, eve = stored.bob.token, stored.people[2].id
    [invitation] = (await talk.ask(bob, "GET", "me/invitations"))["invitations"]
    await talk.ask(bob, "DELETE", f"me/invitations/{invitation['id']}")
    await talk.ask(bob, "POST", f"tables/{stored.private}/join", {"password": "sesame"})
    for method in ("PUT", "DELETE"):
        await talk.ask(bob, method, f"me/blocked/{eve}")
    for method in ("DELETE", "PUT"):
        await talk.ask(stored.people[1].token, method, f"matches/{stored.match}/share")
    for method in ("POST", "DELETE"):
        await talk.ask(bob, method, "me/telegram")
    recovery = {"username": "bob", "code": stored.bob.recovery_code, "password": "second one"}
    bob = (await talk.ask(None, "POST", "recoveries", recovery))["token"]
    await talk.ask(bob, "DELETE", "sign-ins/current")
    ann = await talk.ask(None, "POST", "sign-ins", {"username": "аня", "password": PASSWORD})
    await talk.ask(ann["token"], "DELETE", "sign-ins")

    await talk.ask(guest, "POST", "accounts", {"username": "cat", "password": PASSWORD})
    await talk.ask(guest, "PUT", "me/name", {"name": "Cat"})
    await talk.ask(guest, "POST", "me/recovery-code", {"password": PASSWORD})
    change = {"current": PASSWORD, "password": "third one"}
    cat = (await talk.ask(guest, "PUT", "me/password", change))["token"]
    await talk.ask(cat, "DELETE", "me", {"password": "third one"})


async def main(data, fixtures):
    venue = await LocalVenue(data, ManualTime(MOMENT - 60_000), {}).start(public_url=SITE)
    async with venue.http:
        stored = await live_in(venue)
        await venue.stop()
        venue.time.advance((MOMENT - venue.time.now()) / 1000)
        await venue.start(public_url=SITE)
        await back_up(data, None, fixtures / "backup.sqlite3", lambda *_: None)
        talk = Recorder(venue)
        await read_what_is_stored(talk, stored)
        await play_on(talk, stored)
        await keep_accounts(talk, stored, await host_a_table(talk, stored))
    await venue.stop()
    return talk.lines


if __name__ == "__main__":
    folder = Path(__file__).with_name(version("hidden-code"))
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        lines = asyncio.run(main(Path(scratch), folder))
    text = "".join(json.dumps(x, ensure_ascii=False, separators=(",", ":")) + "\n" for x in lines)
    (folder / "conversation.jsonl").write_text(text, encoding="utf-8")
