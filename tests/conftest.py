import logging

import pytest

from tests.support.local_venue import LocalVenue
from tests.support.manual_time import ManualTime
from tests.support.services import Postgres, Redis

pytest_plugins = ["tests.support.scheduling"]


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    with Postgres(tmp_path_factory.mktemp("postgres")) as service:
        yield service


@pytest.fixture(scope="session")
def redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as service:
        yield service


@pytest.fixture
def cluster(postgres, redis):
    """The settings of a new, empty site on PostgreSQL and Redis."""
    redis.probe()
    return {"database_url": postgres.new_database(), "redis_url": redis.url}


@pytest.fixture
def back_end(request):
    """The settings that choose one. It is SQLite, unless the test has `on_both_back_ends`."""
    wanted = getattr(request, "param", "sqlite")
    return request.getfixturevalue("cluster") if wanted == "cluster" else {}


@pytest.fixture
async def new_venue(tmp_path, caplog):
    """Makes servers in this process. They share one clock, which stands still."""
    venues, time = [], ManualTime()

    def make(back_end, folder="data"):
        venues.append(LocalVenue(tmp_path / folder, time, back_end))
        return venues[-1]

    yield make
    for venue in venues:
        await venue.http.close()
        await venue.stop()
    crashes = [r for r in caplog.get_records("call") if r.exc_info and r.levelno >= logging.ERROR]
    assert crashes == []


@pytest.fixture
async def venue(back_end, new_venue):
    return await new_venue(back_end).start()
