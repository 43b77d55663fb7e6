"""What a request handler can reach."""

from dataclasses import dataclass, field

from aiohttp import web

from ..settings import ServerSettings
from .assets import Assets
from .calls.rooms import Rooms
from .hall import Hall
from .node import Node
from .outbox import Outbox
from .telegram.bot import Bot


@dataclass(frozen=True)
class Site:
    settings: ServerSettings
    node: Node
    hall: Hall
    assets: Assets
    bot: Bot | None
    calls: Rooms
    outboxes: set[Outbox] = field(default_factory=set)
    """Those of all open sockets."""


SITE = web.AppKey("site", Site)


def site_of(request: web.Request) -> Site:
    return request.app[SITE]


def base_url(request: web.Request) -> str:
    """The address by which people reach this server."""
    public_url = site_of(request).settings.public_url
    return public_url.rstrip("/") if public_url else f"{request.scheme}://{request.host}"
