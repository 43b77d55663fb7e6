"""Runs the server until it is told to stop."""

import asyncio
import contextlib
import errno
import os
import signal
import socket

from aiohttp import web

from ..settings import BadSetting, ServerSettings
from .app import create_app, open_node
from .time import Time

SHUTDOWN_SECONDS = 1.5


def serve(settings: ServerSettings) -> None:
    try:
        from uvloop import run
    except ImportError:
        from asyncio import run  # type: ignore[assignment]

    with _listen(settings) as listener, contextlib.suppress(KeyboardInterrupt):
        run(_serve(settings, listener))


def _listen(settings: ServerSettings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        address = socket.getaddrinfo(settings.host, settings.port, family)[0][4]
        return socket.create_server(address, family=family, backlog=1024)
    except (socket.gaierror, UnicodeError):
        raise BadSetting(f"cannot listen on {settings.host!r}: no such host") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadSetting(
                f"port {settings.port} is in use; choose another with --port"
            ) from None
        reason = os.strerror(error.errno or 0)
        raise BadSetting(f"cannot listen on {settings.host}:{settings.port}: {reason}") from None


async def _serve(settings: ServerSettings, listener: socket.socket) -> None:
    stop = asyncio.Event()
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        with contextlib.suppress(NotImplementedError):  # Windows has only KeyboardInterrupt.
            asyncio.get_running_loop().add_signal_handler(stop_signal, stop.set)

    app = create_app(settings, open_node(settings, Time()))
    # No access log: a table's address is all that one needs to join it.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        await web.SockSite(runner, listener, backlog=1024).start()
        print(f"Hidden Code is at {_address(settings, listener)}", flush=True)
        print(f"Its data is in {settings.data_folder}. Ctrl+C stops it.", flush=True)
        await stop.wait()
    finally:
        await runner.cleanup()


def _address(settings: ServerSettings, listener: socket.socket) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    local = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    return f"{settings.public_url} (listening on {local})" if settings.public_url else local
