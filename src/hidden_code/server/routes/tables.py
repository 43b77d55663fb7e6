"""Creating and joining tables."""

from aiohttp import web

from ...game.commands import Configure, Join
from ...game.refusal import Refusal
from ...game.settings import SettingsChange
from ...protocol.http import Door, NewTable, TableLink
from ...storage.users import User
from ..bodies import read_json, reply
from ..identity import signed_in, visitor
from ..languages import language_of
from ..live_table import LiveTable
from ..site import base_url, site_of

routes = web.RouteTableDef()


async def table_of(request: web.Request) -> LiveTable:
    return await site_of(request).hall.find(request.match_info["table"])


async def member_and_table(request: web.Request) -> tuple[User, LiveTable]:
    user = await signed_in(request)
    live = await table_of(request)
    if live.table.player(user.id) is None:
        await live.refresh()
    if live.table.player(user.id) is None:
        raise Refusal("not_at_table")
    return user, live


def link_to(request: web.Request, table_id: str) -> TableLink:
    return TableLink(table_id, f"{base_url(request)}/t/{table_id}")


@routes.post("/api/v1/tables")
async def create_table(request: web.Request) -> web.Response:
    user = await signed_in(request)
    body = await read_json(request, NewTable)
    own_language = Configure(SettingsChange(language=language_of(request)))
    set_up = (Join(user.name), own_language, Configure(body.settings, body.confirm))
    live = await site_of(request).hall.create(user.id, set_up)
    return reply(link_to(request, live.id), 201)


@routes.get("/api/v1/tables/{table}")
async def door(request: web.Request) -> web.Response:
    user, table = await visitor(request), (await table_of(request)).table
    joined = bool(user and table.player(user.id))
    removed = bool(user and table.has_removed(user.id))
    return reply(Door(table.settings.adult, joined, removed))


@routes.post("/api/v1/tables/{table}/join")
async def join_table(request: web.Request) -> web.Response:
    user = await signed_in(request)
    live = await table_of(request)
    await live.submit(user.id, Join(user.name))
    return reply(link_to(request, live.id))
