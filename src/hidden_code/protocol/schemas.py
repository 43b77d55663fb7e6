"""The socket's JSON Schema, made from the types that the server itself reads and writes."""

from typing import Any

import msgspec

from . import VERSION
from .socket import ClientMessage, ServerMessage


def socket_schema() -> dict[str, Any]:
    (client, server), definitions = msgspec.json.schema_components([ClientMessage, ServerMessage])
    # The id is read apart from the command, so the commands' own types lack it.
    client |= {
        "properties": {"id": {"type": "string", "minLength": 1}},
        "if": {"properties": {"type": {"const": "ping"}}},
        "else": {"required": ["id"]},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Hidden Code's socket messages, protocol {VERSION}",
        "anyOf": [{"$ref": "#/$defs/ClientMessage"}, {"$ref": "#/$defs/ServerMessage"}],
        "$defs": {"ClientMessage": client, "ServerMessage": server, **definitions},
    }
