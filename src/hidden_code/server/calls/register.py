"""The claims on one table's call, from the sockets of every node."""

import secrets
from collections.abc import Callable

import msgspec

from ..node import Node
from .roster import Claim

REPEAT_MS = 15_000
FORGET_MS = 3 * REPEAT_MS


class _Share(msgspec.Struct):
    """All of one node's claims, so that a lost message is made good by the next."""

    author: str
    claims: list[Claim]
    newcomer: bool


class Register:
    def __init__(self, node: Node, table_id: str, changed: Callable[[], None]) -> None:
        self._node = node
        self._changed = changed
        self._topic = f"call:{table_id}"
        self._author = secrets.token_hex(8)
        self._own: dict[str, Claim] = {}
        self._others: dict[str, tuple[int, list[Claim]]] = {}

    @property
    def claims(self) -> list[Claim]:
        theirs = (claim for _, claims in self._others.values() for claim in claims)
        return [*self._own.values(), *theirs]

    def open(self) -> None:
        self._node.bus.subscribe(self._topic, self._hear)
        self._share(newcomer=True)
        self._set_alarm()

    def close(self) -> None:
        self._alarm.cancel()
        self._node.bus.unsubscribe(self._topic, self._hear)

    def put(self, claim: Claim) -> None:
        self._own[claim.peer] = claim
        self._share()
        self._changed()

    def withdraw(self, peer: str) -> None:
        del self._own[peer]
        self._share()
        self._changed()

    def _share(self, *, newcomer: bool = False) -> None:
        share = _Share(self._author, list(self._own.values()), newcomer)
        self._node.bus.publish(self._topic, msgspec.json.encode(share))

    def _hear(self, message: bytes) -> None:
        share = msgspec.json.decode(message, type=_Share)
        if share.author == self._author:
            return
        self._others[share.author] = (self._node.time.now(), share.claims)
        if share.newcomer and self._own:
            self._share()
        self._changed()

    def _set_alarm(self) -> None:
        time = self._node.time
        self._alarm = time.call_at(time.now() + REPEAT_MS, self._repeat)

    def _repeat(self) -> None:
        """A node that dies says no goodbye, so claims last only while they are repeated."""
        self._set_alarm()
        if self._own:
            self._share()
        oldest = self._node.time.now() - FORGET_MS
        self._others = {node: heard for node, heard in self._others.items() if heard[0] > oldest}
        self._changed()
