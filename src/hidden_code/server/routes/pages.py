"""The page, its files, and the health check."""

from pathlib import Path
from string import Template

from aiohttp import hdrs, web

from ...protocol.errors import Failure
from ..bodies import reply
from ..languages import language_of
from ..site import site_of

routes = web.RouteTableDef()

_PAGE = Template((Path(__file__).parent.parent / "page.html").read_text(encoding="utf-8"))


def _page(request: web.Request, status: int = 200) -> web.Response:
    html = _PAGE.substitute(language=language_of(request), build=site_of(request).assets.build)
    return web.Response(text=html, status=status, content_type="text/html")


@routes.get("/")
async def home(request: web.Request) -> web.Response:
    return _page(request)


@routes.get("/t/{table}")
async def table_page(request: web.Request) -> web.Response:
    return _page(request)


@routes.get("/static/{build}/{name}")
async def asset(request: web.Request) -> web.Response:
    assets = site_of(request).assets
    if (file := assets.files.get(request.match_info["name"])) is None:
        raise Failure("not_found")
    response = web.Response(body=file.body, content_type=file.content_type)
    response.headers[hdrs.VARY] = hdrs.ACCEPT_ENCODING
    if request.match_info["build"] == assets.build:
        response.headers[hdrs.CACHE_CONTROL] = "public, max-age=31536000, immutable"
    if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, "") and len(file.gzipped) < len(
        file.body
    ):
        response.body = file.gzipped
        response.headers[hdrs.CONTENT_ENCODING] = "gzip"
    return response


@routes.get("/healthz")
async def health(_: web.Request) -> web.Response:
    return reply({"status": "ok"})
