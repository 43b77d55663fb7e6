"""Races and odd keys, on SQLite and on PostgreSQL. The server's tests cover the stores' answers."""

import asyncio

import pytest
from msgspec.structs import replace

from hidden_code.game.table import Deck, Player, Table
from hidden_code.storage import batches
from hidden_code.storage.store import Store
from hidden_code.storage.users import Banned, Credentials, UsernameTaken, hashed


@pytest.fixture
def store(database):
    return Store(database)


def counted(snapshot):
    return replace(snapshot.table, past_turns=snapshot.table.past_turns + 1)


async def test_racing_writers_lose_no_update(store):
    await store.tables.create("t", Table(), 0)

    async def write(times):
        while times:
            old = await store.tables.load("t")
            times -= bool(await store.tables.save("t", old, counted(old), 0))

    await asyncio.gather(*(write(20) for _ in range(4)))
    last = await store.tables.load("t")
    assert (last.version, last.table.past_turns) == (81, 80)


async def test_a_stale_write_or_a_repeated_receipt_stores_nothing(store):
    first = await store.tables.create("t", Table(), 0)
    second = await store.tables.save("t", first, counted(first), 0, b"once")
    other = Table(players=(Player("ann", "Ann", 0),), deck=Deck(("moon",)))
    assert await store.tables.save("t", first, other, 0, b"late") is None
    assert await store.tables.save("t", second, other, 0, b"once") is None

    assert await store.tables.load("t") == second
    assert await store.tables.load("t", newer_than=2) is None
    assert [await store.tables.version_of("t", r) for r in (b"once", b"late")] == [2, None]
    assert await store.directory.tables_naming("ann") == []


async def test_moves_that_are_saved_together_succeed_and_fail_apart(store):
    old = {name: await store.tables.create(name, Table(), 0) for name in "abcd"}
    await store.tables.save("b", old["b"], counted(old["b"]), 0)
    old["c"] = await store.tables.save("c", old["c"], counted(old["c"]), 0, b"move")
    saves = [store.tables.save(name, old[name], counted(old[name]), 0, b"move") for name in "abcdd"]
    a, b, c, *d = map(bool, await asyncio.gather(*saves))
    assert (a, b, c, sorted(d)) == (True, False, False, [False, True])
    assert await store.tables.versions("abcd") == dict.fromkeys("abcd", 2)
    assert [await store.tables.version_of(name, b"move") for name in "abcd"] == [2, None, 2, 2]


async def test_one_of_those_who_claim_a_user_name_at_once_gets_it(store):
    credentials = Credentials("Ann", "ann", "hash", "code")
    claims = (store.users.register(None, "Ann", credentials, 0) for _ in range(6))
    results = await asyncio.gather(*claims, return_exceptions=True)
    assert sorted(map(type, results), key=str) == [UsernameTaken] * 5 + [tuple]


async def test_a_ban_leaves_no_sign_in_however_they_race(store):
    user, _ = await store.users.create_guest("Eve", 0)
    tries = [store.users.sign_in(user, 0) for _ in range(12)]
    await asyncio.gather(
        *tries[:6], store.oversight.ban(user.id, 0), *tries[6:], return_exceptions=True
    )
    assert await store.users.sign_in_times(user) == []
    with pytest.raises(Banned):
        await store.users.sign_in(user, 0)


async def test_many_keys_are_looked_up_at_once(store):
    tokens = [hashed((await store.users.create_guest("Ann", 0))[1]) for _ in range(5)]
    gone = [b"%d" % number for number in range(2 * batches.SIZE)]
    assert await store.users.ended(tokens) == set()
    assert await store.users.ended([*tokens[:2], *gone, *tokens[2:]]) == set(gone)


@pytest.mark.parametrize("key", ["\0", "a\ud800", "%s", "'; --", "я" * 5000])
async def test_any_text_can_be_looked_up(store, key):
    assert await store.tables.load(key) is None
    assert await store.users.by_username(key) is None
    assert await store.matches.shared_replay(key) is None
