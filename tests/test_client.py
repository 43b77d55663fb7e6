"""The public Python client."""

import asyncio
import os
import re
import sys

import pytest

import hidden_code.client
from hidden_code.client import Client, Disconnected, Refused
from tests.support.processes import ServerProcess
from tests.support.programs import ROOT
from tests.support.visitors import PASSWORD
from tests.support.waiting import until

MANUAL = (ROOT / "docs/python-client.md").read_text(encoding="utf-8")


async def test_the_manuals_example_plays_a_game(venue):
    [example] = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", example, venue.url, stdout=asyncio.subprocess.PIPE, env=os.environ
    )
    printed, _ = await process.communicate()
    assert (process.returncode, printed.splitlines()[-1]) in [(0, b"We won!"), (0, b"We lost.")]


def test_the_manual_names_all_that_is_public():
    names = set(hidden_code.client.__all__)
    for kind in (hidden_code.client.Client, hidden_code.client.Connection):
        names |= {name for name in vars(kind) if not name.startswith("_")}
    assert [name for name in names if not re.search(rf"`(\w+\.)?{name}\b", MANUAL)] == []


async def test_refusals_carry_their_code(venue):
    await venue.account("ann")
    async with Client(venue.url) as ann, Client(venue.url) as bob:
        await ann.sign_in("ann", PASSWORD)
        await bob.enter_as_guest("Bob")
        table = await ann.create_table(password="sesame", language="ru")
        with pytest.raises(Refused) as http:
            await bob.join(table)
        place = await bob.join(table, "sesame")
        with pytest.raises(Refused) as socket:
            await place.start()
        assert (http.value.code, socket.value.code) == ("password_needed", "not_host")
        assert place.view.table.settings["language"] == "ru"


async def test_chat_is_heard_and_removal_ends_a_wait(venue):
    [ann], heard = await venue.lobby(1), []
    async with Client(venue.url) as bob:
        await bob.enter_as_guest("Bob")
        place = await bob.join(ann.table_id)
        place.on_message = heard.append
        await ann.do("chat", text="bye")
        await until(lambda: any(message["type"] == "chat" for message in heard))
        await ann.do("kick", user=place.view.you.id)
        with pytest.raises(Disconnected, match="not at the table"):
            await place.until(lambda view: view.table.result)


async def test_a_command_sent_while_the_server_is_down_is_carried_out_once_it_is_back(tmp_path):
    with ServerProcess(tmp_path / "data") as server:
        async with Client(server.url) as ann:
            await ann.enter_as_guest("Ann")
            place = await ann.join(await ann.create_table())
            version = place.version
            server.kill()
            with pytest.raises(Disconnected):
                await ann.request("GET", "me")
            sitting = asyncio.ensure_future(place.sit("blue", "spymaster"))
            await asyncio.to_thread(server.start)
            assert (await sitting, place.view.you.team) == (version + 1, "blue")
