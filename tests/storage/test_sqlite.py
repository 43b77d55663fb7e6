import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, select, text

from hidden_code.storage import schema
from hidden_code.storage.database import CannotOpen
from hidden_code.storage.sqlite import FILE_NAME, SqliteDatabase


@pytest.fixture
async def database(tmp_path):
    database = SqliteDatabase(tmp_path)
    yield database
    await database.close()


async def test_the_migrations_arrive_at_the_schema(database):
    def differences(db):
        return compare_metadata(MigrationContext.configure(db), schema.metadata)

    assert await database.read(differences) == []


async def test_every_commit_is_flushed_to_disk(database):
    def pragmas(db):
        return [db.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")]

    assert await database.write(pragmas) == ["wal", 2]


async def test_a_faulty_job_is_undone_and_the_others_in_its_batch_are_kept(database):
    def add(name):
        def job(db):
            db.execute(insert(schema.users).values(id=name, name=name, created_at=0))
            if name == "faulty":
                raise ValueError(name)

        return database.write(job)

    results = await asyncio.gather(add("ann"), add("faulty"), add("bob"), return_exceptions=True)
    assert [type(result) for result in results] == [type(None), ValueError, type(None)]
    names = await database.read(lambda db: db.scalars(select(schema.users.c.id)).all())
    assert sorted(names) == ["ann", "bob"]


async def test_data_from_a_newer_version_is_left_alone(tmp_path):
    await SqliteDatabase(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as raw, raw:
        raw.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(CannotOpen, match="newer version"):
        SqliteDatabase(tmp_path)
