"""What a node counts, for Prometheus. No label holds anything that a visitor chose."""

import asyncio
from collections.abc import Callable

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        registry = self._registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.moves = Histogram(
            "hidden_code_move_seconds",
            "From receiving an accepted command to having it on disk",
            buckets=_SECONDS,
            registry=registry,
        )
        self.refusals = Counter(
            "hidden_code_refusals",
            "Refused commands and requests, by error code",
            ["code"],
            registry=registry,
        )
        self.gauge("tasks", "Tasks on the event loop", lambda: len(asyncio.all_tasks()))

    def gauge(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        Gauge(f"hidden_code_{name}", meaning, registry=self._registry).set_function(read)

    def exposition(self) -> bytes:
        return generate_latest(self._registry)
