"""Which of our languages a request prefers."""

import re

from aiohttp import hdrs, web

from ..game.settings import Language


def language_of(request: web.Request) -> Language:
    # Browsers list languages best first, so the weights need no reading.
    header = request.headers.get(hdrs.ACCEPT_LANGUAGE, "").lower()
    first = re.search(r"(?:^|,)\s*(en|ru)\b", header)
    return "ru" if first and first[1] == "ru" else "en"
