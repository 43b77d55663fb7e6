"""WHIP and WHEP, spoken to MediaMTX on a browser's behalf. Only this server has its password."""

import asyncio
import base64
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Literal
from urllib.parse import urljoin

import aiohttp
from aiohttp import hdrs

from ...settings import ServerSettings

USER = "hidden-code"
PATIENCE_SECONDS = 10
RETRY_SECONDS = 0.25

logger = logging.getLogger(__name__)


class NoSession(Exception):
    pass


@asynccontextmanager
async def session(
    settings: ServerSettings, stream: str, protocol: Literal["whip", "whep"], offer: str
) -> AsyncIterator[str]:
    """Yields the answer to the offer. The media stop when the block ends."""
    url = urljoin(settings.mediamtx_url or "", f"/hidden-code/{stream}/{protocol}")
    login = base64.b64encode(f"{USER}:{settings.mediamtx_secret}".encode()).decode()
    headers: dict[str, str] = {hdrs.AUTHORIZATION: f"Basic {login}"}
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            answer, address = await _post(url, headers, _without_candidates(offer))
    except (aiohttp.ClientError, TimeoutError) as error:
        raise NoSession(str(error) or "it took too long") from None
    try:
        yield answer
    finally:
        await _delete(address, headers)


def _without_candidates(offer: str) -> str:
    """The browser reaches MediaMTX, never the reverse, so nobody can aim it at another host."""
    lines = (line for line in offer.splitlines() if "candidate" not in line.lower())
    return "".join(f"{line}\r\n" for line in lines)


async def _post(url: str, headers: dict[str, str], offer: str) -> tuple[str, str]:
    headers = {**headers, hdrs.CONTENT_TYPE: "application/sdp"}
    while True:
        async with aiohttp.request("POST", url, data=offer, headers=headers) as response:
            if response.status == HTTPStatus.CREATED and hdrs.LOCATION in response.headers:
                return await response.text(), urljoin(url, response.headers[hdrs.LOCATION])
            if response.status != HTTPStatus.NOT_FOUND:
                raise NoSession(f"it answered {response.status}")
        # A stream is not found until its first packets have arrived.
        await asyncio.sleep(RETRY_SECONDS)


async def _delete(address: str, headers: dict[str, str]) -> None:
    try:
        async with (
            asyncio.timeout(PATIENCE_SECONDS),
            aiohttp.request("DELETE", address, headers=headers),
        ):
            pass
    except (aiohttp.ClientError, TimeoutError) as error:
        logger.warning("MediaMTX could not be told to end a session: %r", error)
