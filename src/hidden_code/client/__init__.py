"""A client for those who write their own players and tools: the package's public interface."""

from .connection import Connection
from .errors import Disconnected, Refused
from .site import Client
from .views import Card, Clue, Player, Result, Table, Turn, View, You

__all__ = [
    "Card",
    "Client",
    "Clue",
    "Connection",
    "Disconnected",
    "Player",
    "Refused",
    "Result",
    "Table",
    "Turn",
    "View",
    "You",
]
