"""What a browser is told about the ways to reach the others."""

import base64
import hmac

from ...protocol.call import CallWelcome, IceServer
from ...settings import PREFIX, BadSetting, ServerSettings

CREDENTIAL_MS = 60 * 60_000

_NEEDS = (
    ("turn_urls", "turn_secret"),
    ("turn_secret", "turn_urls"),
    ("relay_only", "turn_urls"),
    ("mediamtx_url", "mediamtx_secret"),
)


def check_call_settings(settings: ServerSettings) -> None:
    """Half a set-up would otherwise show only later, as calls that fail."""
    for given, needed in _NEEDS:
        if getattr(settings, given) and not getattr(settings, needed):
            raise BadSetting(f"{PREFIX}{given.upper()} needs {PREFIX}{needed.upper()} too")


def welcome(settings: ServerSettings, peer: str, user: str, now: int) -> CallWelcome:
    servers = []
    if settings.stun_urls:
        servers.append(IceServer(_split(settings.stun_urls)))
    if settings.turn_urls and settings.turn_secret:
        # coturn's `use-auth-secret`: it checks the password by working it out in the same way.
        username = f"{(now + CREDENTIAL_MS) // 1000}:{user}"
        digest = hmac.digest(settings.turn_secret.encode(), username.encode(), "sha1")
        password = base64.b64encode(digest).decode()
        servers.append(IceServer(_split(settings.turn_urls), username, password))
    return CallWelcome(
        peer, "server" if settings.mediamtx_url else "mesh", servers, settings.relay_only
    )


def _split(urls: str) -> list[str]:
    return [url.strip() for url in urls.split(",")]
