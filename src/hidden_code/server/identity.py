"""Who is asking: a browser's cookie, or a script's bearer token."""

from aiohttp import hdrs, web

from ..protocol.errors import Failure
from ..storage.users import User
from .site import base_url, site_of

COOKIE = "hidden_code"
COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.


def token_of(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.cookies.get(COOKIE)


async def visitor(request: web.Request) -> User | None:
    token = token_of(request)
    return await site_of(request).node.store.users.by_token(token) if token else None


async def signed_in(request: web.Request) -> User:
    if (user := await visitor(request)) is None:
        raise Failure("not_signed_in")
    return user


def set_cookie(request: web.Request, response: web.StreamResponse, token: str) -> None:
    secure = base_url(request).startswith("https:")
    response.set_cookie(
        COOKIE, token, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure
    )
