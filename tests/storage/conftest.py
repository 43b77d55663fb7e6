from contextlib import aclosing

import pytest

from hidden_code.storage.opening import open_database


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return None


@pytest.fixture
async def database(tmp_path, url):
    async with aclosing(open_database(tmp_path, url)) as database:
        yield database
