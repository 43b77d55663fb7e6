"""Puts the server together."""

from aiohttp import WSCloseCode, web

from ..bots.minds import Minds
from ..settings import ServerSettings
from ..storage.sqlite import SqliteDatabase
from ..storage.store import Store
from ..words.catalogue import Catalogue
from ..words.library import Library
from .assets import Assets
from .bus import LocalBus
from .calls.rooms import Rooms
from .failures import errors_as_json
from .hall import Hall
from .limits import Limits
from .minds import Thinking
from .node import Node
from .routes import (
    directory,
    invitations,
    matches,
    me,
    pages,
    sign_ins,
    socket,
    tables,
    telegram,
    tv,
    words,
)
from .security import add_headers, same_origin
from .site import SITE, Site
from .telegram.bot import Bot
from .time import Time

ROUTES = (pages, sign_ins, me, telegram, directory, tables, socket, tv, invitations, matches, words)


def open_node(settings: ServerSettings, time: Time) -> Node:
    store = Store(SqliteDatabase(settings.data_folder))
    library = Library(Catalogue(settings.words_folder))
    limits = Limits(enabled=settings.rate_limits == "on")
    return Node(store, LocalBus(), time, library, limits, Thinking(Minds(settings)))


def create_app(settings: ServerSettings, node: Node) -> web.Application:
    app = web.Application(middlewares=[errors_as_json, same_origin])
    token = settings.telegram_bot_token
    bot = Bot(node, settings.telegram_api_url, token) if token else None
    app[SITE] = Site(settings, node, Hall(node), Assets(), bot, Rooms(settings, node))
    for module in ROUTES:
        app.add_routes(module.routes)
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(_close_sockets)
    app.on_cleanup.append(_close_store)
    return app


async def _close_sockets(app: web.Application) -> None:
    for outbox in app[SITE].outboxes:
        outbox.close(WSCloseCode.SERVICE_RESTART)
    app[SITE].hall.close()


async def _close_store(app: web.Application) -> None:
    node = app[SITE].node
    if bot := app[SITE].bot:
        await bot.close()
    await node.tasks.close()
    await node.store.close()
