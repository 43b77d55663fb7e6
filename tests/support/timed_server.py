"""The real server, but `POST /advance/SECONDS` moves its clock."""

import asyncio

from aiohttp import web

from hidden_code.cli import main
from hidden_code.server import serving
from hidden_code.server.time import Time


class SkippingTime(Time):
    """Runs like the real one, and can also jump ahead."""

    skipped = 0

    def __init__(self):
        self._alarms = []

    def now(self):
        return super().now() + self.skipped

    def call_at(self, when, callback):
        self._alarms.append((when, handle := super().call_at(when, callback), callback))
        return handle

    async def advance(self, request):
        self.skipped += int(request.match_info["seconds"]) * 1000
        for when, handle, callback in list(self._alarms):
            if when <= self.now() and not handle.cancelled():
                handle.cancel()
                asyncio.get_running_loop().call_soon(callback)
        return web.Response()


def create_app(settings, node, create=serving.create_app):
    app = create(settings, node)
    app.router.add_post("/advance/{seconds}", node.time.advance)
    return app


if __name__ == "__main__":
    serving.Time, serving.create_app = SkippingTime, create_app
    main()
