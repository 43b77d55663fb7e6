import asyncio

from hidden_code.server.time import Time


class ManualTime(Time):
    """Stands still until a test moves it."""

    def __init__(self, now=None):
        self._now = now or super().now()
        self._alarms = []

    def now(self):
        return self._now

    def call_at(self, when, callback):
        handle = asyncio.Handle(callback, (), asyncio.get_running_loop())
        self._alarms.append((when, handle, callback))
        return handle

    def advance(self, seconds):
        self._now += round(seconds * 1000)
        due = [alarm for alarm in self._alarms if alarm[0] <= self._now]
        self._alarms = [alarm for alarm in self._alarms if alarm[0] > self._now]
        for _, handle, callback in due:
            if not handle.cancelled():
                callback()
