import pytest
from aiohttp import web
from sqlalchemy import NullPool, create_engine, select

from hidden_code.server.app import create_app, open_node
from hidden_code.settings import ServerSettings
from hidden_code.storage.schema import metadata
from hidden_code.storage.sqlite import FILE_NAME
from tests.support.visitors import Venue

on_both_back_ends = pytest.mark.parametrize("back_end", ["sqlite", "cluster"], indirect=True)


class LocalVenue(Venue):
    """The real server on a real database, in this process, with its clock in the test's hand."""

    def __init__(self, folder, time, back_end):
        super().__init__()
        self.folder, self.time, self.back_end = folder, time, back_end
        self.runner = None

    async def start(self, **settings):
        await self.stop()
        self.settings = ServerSettings(
            data=str(self.folder), vectors_en="off", vectors_ru="off", **self.back_end | settings
        )
        self.node = await open_node(self.settings, self.time)
        self.app = create_app(self.settings, self.node)
        self.runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=0.05)
        await self.runner.setup()
        await web.TCPSite(self.runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self.runner.addresses[0][1]}"
        return self

    async def stop(self):
        if self.runner:
            await self.runner.cleanup()
            self.runner = None


def all_rows(venue):
    """Read past the stores, by table."""
    url = venue.back_end.get("database_url", f"sqlite:///{venue.folder / FILE_NAME}")
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool)
    with engine.connect() as db:
        return {name: set(db.execute(select(kind))) for name, kind in metadata.tables.items()}
