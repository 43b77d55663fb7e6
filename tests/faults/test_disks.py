import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from hidden_code.storage.sqlite import FILE_NAME


def database_of(server):
    return closing(sqlite3.connect(server.data / FILE_NAME, isolation_level=None))


@contextmanager
def locked_database(server):
    with database_of(server) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(server):
    """The process may write nothing past the first 4 KB of any file."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit a running process")
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("fault", [locked_database, full_disk])
async def test_a_move_that_cannot_be_saved_is_refused_unseen_and_play_resumes(server, venue, fault):
    game = await venue.game()
    await game.clue()
    version, card = game.host.view["version"], game.hidden()[0]
    with fault(server):
        answer = await game.operative.send("guess", id="again", turn=1, card=card)
        assert answer["code"] == "not_saved"
        assert (await venue.stranger.ask("POST", "guests", {"name": "Eve"})).error == (
            503,
            "not_saved",
        )
        await game.reconnect()
        assert not any(person.table["cards"][card]["revealed"] for person in game.people)
    assert (await game.guess(card, id="again"))["version"] == version + 1

    server.kill()
    server.start()
    assert (await game.host.connect(game.table_id)).table["cards"][card]["revealed"]


async def test_a_damaged_row_affects_its_own_table_only(server, venue):
    broken, whole = await venue.game(listed=True), await venue.game(listed=True)
    server.kill()
    with database_of(server) as database:
        database.execute("UPDATE tables SET state = x'7b' WHERE id = ?", [broken.table_id])
    server.start()
    reply = await broken.host.ask("POST", f"tables/{broken.table_id}/join")
    assert reply.error == (500, "table_damaged")
    assert [table["id"] for table in (await broken.host.get("tables"))["tables"]] == [
        whole.table_id
    ]
    await whole.reconnect()
    await whole.clue()
