"""The seam by which one part of the site, or one node, tells the others what happened."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

Listener = Callable[[bytes], None]


class Bus(Protocol):
    def publish(self, topic: str, message: bytes) -> None:
        """Never blocks and never fails: the store holds the truth, and a message is a hint."""

    def subscribe(self, topic: str, listener: Listener) -> None: ...

    def unsubscribe(self, topic: str, listener: Listener) -> None: ...


class LocalBus:
    def __init__(self) -> None:
        self._listeners: dict[str, list[Listener]] = {}

    def publish(self, topic: str, message: bytes) -> None:
        for listener in tuple(self._listeners.get(topic, ())):
            listener(message)

    def subscribe(self, topic: str, listener: Listener) -> None:
        self._listeners.setdefault(topic, []).append(listener)

    def unsubscribe(self, topic: str, listener: Listener) -> None:
        self._listeners[topic].remove(listener)
        if not self._listeners[topic]:
            del self._listeners[topic]


@contextmanager
def subscription(bus: Bus, topic: str, listener: Listener) -> Iterator[None]:
    bus.subscribe(topic, listener)
    try:
        yield
    finally:
        bus.unsubscribe(topic, listener)
