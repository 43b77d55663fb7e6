"""Records of finished games."""

from aiohttp import web

from ...protocol.errors import Failure
from ..bodies import reply
from ..identity import signed_in
from ..site import site_of

routes = web.RouteTableDef()


@routes.get("/api/v1/matches/{match}")
async def match_record(request: web.Request) -> web.Response:
    user = await signed_in(request)
    match = await site_of(request).node.store.matches.find(request.match_info["match"])
    if match is None:
        raise Failure("no_such_match")
    if all(player.id != user.id for player in match.players):
        raise Failure("not_your_match")
    return reply(match)
