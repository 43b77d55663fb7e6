"""The sockets at one table on this node, and the views that they are due."""

import asyncio
from collections.abc import Callable

from ..protocol.socket import CLOSE_REMOVED
from .outbox import Outbox
from .rendering import Rendering


class Audience:
    def __init__(self, render: Callable[[], Rendering]) -> None:
        self.viewers: dict[Outbox, str | None] = {}
        """Whose each socket is. That of a TV is nobody's."""
        self._render = render
        self._due = False

    def show_soon(self) -> None:
        """Changes that come in one turn of the event loop, as arrivals do, make one view."""
        if self.viewers and not self._due:
            self._due = True
            asyncio.get_running_loop().call_soon(self._show)

    def dismiss(self, code: int) -> None:
        for outbox in self.viewers:
            outbox.close(code)
        self.viewers.clear()  # Or each would be shown the others leaving.

    def _show(self) -> None:
        self._due = False
        rendering = self._render()
        for outbox, user in self.viewers.items():
            if view := rendering.for_viewer(user):
                outbox.show(view)
            else:
                outbox.close(CLOSE_REMOVED)
