"""A table as bytes.

A new field with a default needs nothing here. Any other change to the state raises FORMAT, and
`decode` then upgrades the older JSON before reading it.
"""

import msgspec
from msgspec.structs import replace

from ..game.table import Deck, Table

FORMAT = 1

_encoder = msgspec.json.Encoder()
_table_decoder = msgspec.json.Decoder(Table)
_deck_decoder = msgspec.json.Decoder(Deck)


class Damaged(Exception):
    """A stored table cannot be read."""


def encode_state(table: Table) -> bytes:
    return _encoder.encode(replace(table, deck=Deck()))


def encode_deck(table: Table) -> bytes:
    return _encoder.encode(table.deck)


def decode(state_format: int, state: bytes, deck: bytes = b"{}") -> Table:
    if state_format != FORMAT:
        raise Damaged(f"unknown format {state_format}")
    try:
        return replace(_table_decoder.decode(state), deck=_deck_decoder.decode(deck))
    except (ValueError, TypeError) as error:
        raise Damaged(str(error)) from None
