"""Puts the server together."""

from aiohttp import web

from ..settings import ServerSettings
from ..storage.sqlite import SqliteDatabase
from ..storage.store import Store
from ..words.catalogue import Catalogue
from ..words.library import Library
from .assets import Assets
from .bus import LocalBus
from .failures import errors_as_json
from .hall import Hall
from .node import Node
from .routes import guests, matches, pages, socket, tables, words
from .security import add_headers, same_origin
from .site import SITE, Site
from .time import Time


def open_node(settings: ServerSettings, time: Time) -> Node:
    store = Store(SqliteDatabase(settings.data_folder))
    return Node(store, LocalBus(), time, Library(Catalogue(settings.words_folder)))


def create_app(settings: ServerSettings, node: Node) -> web.Application:
    app = web.Application(middlewares=[errors_as_json, same_origin])
    app[SITE] = Site(settings, node, Hall(node), Assets())
    for module in (pages, guests, tables, socket, matches, words):
        app.add_routes(module.routes)
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(_close_sockets)
    app.on_cleanup.append(_close_store)
    return app


async def _close_sockets(app: web.Application) -> None:
    app[SITE].hall.close()


async def _close_store(app: web.Application) -> None:
    node = app[SITE].node
    await node.tasks.close()
    await node.store.close()
