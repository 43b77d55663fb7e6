import pytest

from tests.support.processes import ServerProcess
from tests.support.visitors import Venue


@pytest.fixture
def server(tmp_path, request):
    settings = {"vectors_en": "off", "vectors_ru": "off"} | getattr(
        request, "param", {"rate_limits": "off"}
    )
    with ServerProcess(tmp_path / "data", **settings) as server:
        yield server


@pytest.fixture
async def venue(server):
    venue = Venue(server.url)
    async with venue.http:
        yield venue
