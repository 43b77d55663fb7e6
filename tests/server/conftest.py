import logging

import pytest
from aiohttp import web

from hidden_code.server.app import create_app, open_node
from hidden_code.settings import ServerSettings
from tests.support.manual_time import ManualTime
from tests.support.visitors import Venue


class LocalVenue(Venue):
    """The real server on a real database, in this process, with its clock in the test's hand."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.time = ManualTime()
        self.runner = None

    async def start(self, node=None, **settings):
        await self.stop()
        self.settings = ServerSettings(
            data=str(self.folder), vectors_en="off", vectors_ru="off", **settings
        )
        self.node = node or open_node(self.settings, self.time)
        self.app = create_app(self.settings, self.node)
        self.runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=0.05)
        await self.runner.setup()
        await web.TCPSite(self.runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self.runner.addresses[0][1]}"

    async def stop(self):
        if self.runner:
            await self.runner.cleanup()
            self.runner = None


@pytest.fixture
async def new_venue(tmp_path, caplog):
    venues = []

    def make():
        venues.append(LocalVenue(tmp_path / "data"))
        return venues[-1]

    yield make
    for venue in venues:
        await venue.http.close()
        await venue.stop()
    crashes = [r for r in caplog.get_records("call") if r.exc_info and r.levelno >= logging.ERROR]
    assert crashes == []


@pytest.fixture
async def venue(new_venue):
    venue = new_venue()
    await venue.start()
    return venue
