"""Playing under a name, with no account."""

from aiohttp import web

from ...protocol.http import Me, NewGuest, Profile, SignedIn
from ...words.names import checked_name
from ..bodies import read_json, reply
from ..identity import set_cookie, visitor
from ..site import site_of

routes = web.RouteTableDef()


@routes.post("/api/v1/guests")
async def create_guest(request: web.Request) -> web.Response:
    node = site_of(request).node
    name = checked_name((await read_json(request, NewGuest)).name)
    user, token = await node.store.users.create_guest(name, node.time.now())
    response = reply(SignedIn(Profile(user.id, user.name), token), 201)
    set_cookie(request, response, token)
    return response


@routes.get("/api/v1/me")
async def me(request: web.Request) -> web.Response:
    user = await visitor(request)
    return reply(Me(Profile(user.id, user.name) if user else None))
