"""Who may speak and write. The limits follow anyone who has seen the key, seated or not."""

from typing import Literal

from msgspec.structs import replace

from . import commands, log
from .context import Context
from .refusal import Refusal
from .table import MAX_REMEMBERED, Player, Table

Silence = Literal["spymaster", "host"]


def _knows_key(table: Table, player: Player) -> bool:
    return (game := table.game) is not None and player.id in game.key_holders and not game.outcome


def may_chat(table: Table, player: Player) -> bool:
    return not _knows_key(table, player)


def silence(table: Table, player: Player) -> Silence | None:
    """Why the player must not be heard. A silenced spymaster must not be seen either."""
    if _knows_key(table, player):
        when = table.settings.mute_spymasters
        if when == "game" or (when == "guessing" and table.turn.clue is not None):
            return "spymaster"
    return "host" if player.id in table.muted else None


def mute(table: Table, host: Player, command: commands.Mute, _: Context) -> Table:
    if table.player(command.user) is None:
        raise Refusal("no_such_player")
    others = tuple(user for user in table.muted if user != command.user)
    muted = (*others, command.user) if command.muted else others
    return replace(table, muted=muted[-MAX_REMEMBERED:]).noting(
        log.Muted(host.id, command.user, command.muted)
    )
