"""Arriving at a table, leaving it, and being its host."""

from typing import TypeVar

from msgspec.structs import replace

from . import commands, log
from .context import Context
from .refusal import Refusal
from .seating import unseat
from .table import MAX_REMEMBERED, MAX_SEATED, MAX_SPECTATORS, Person, Player, Table

FORGET_SPECTATOR_MS = 10 * 60_000

Named = TypeVar("Named", Person, Player)


def join(table: Table, user: str, command: commands.Join, context: Context) -> Table:
    if table.player(user):
        return rename(table, user, command.name)
    if table.has_removed(user):
        raise Refusal("removed")
    if table.password_hash and not command.cleared:
        raise Refusal("password_needed")
    table = _make_room(table, context)
    return replace(
        table,
        host=table.host or user,
        players=(*table.players, Player(user, command.name, context.now)),
        departed=tuple(person for person in table.departed if person.id != user),
    )


def rename(table: Table, user: str, name: str) -> Table:
    def renamed(people: tuple[Named, ...]) -> tuple[Named, ...]:
        return tuple(replace(p, name=name) if p.id == user else p for p in people)

    return replace(
        table,
        players=renamed(table.players),
        departed=renamed(table.departed),
        removed=renamed(table.removed),
    )


def forget(table: Table, user: str, context: Context) -> Table:
    if player := table.player(user):
        table = leave(table, player, commands.Leave(), context)
    return replace(
        table,
        departed=tuple(person for person in table.departed if person.id != user),
        removed=tuple(person for person in table.removed if person.id != user),
    )


def _make_room(table: Table, context: Context) -> Table:
    seats = MAX_SEATED if table.game is None else len(table.seated)
    if len(table.players) < seats + MAX_SPECTATORS:
        return table
    # Past visitors must not fill a table for good.
    for player in table.players:
        long_gone = context.presence.gone_for(player, FORGET_SPECTATOR_MS, context.now)
        if long_gone and not player.seat and player.id != table.host:
            return _without(table, player)
    raise Refusal("table_full")


def _without(table: Table, player: Player) -> Table:
    named = log.people_in(table.log)
    departed = (*table.departed, Person(player.id, player.name))
    return replace(
        unseat(table, player),
        players=tuple(p for p in table.players if p.id != player.id),
        departed=tuple(person for person in departed if person.id in named),
    )


def leave(table: Table, player: Player, _: commands.Leave, context: Context) -> Table:
    if table.phase == "playing" and player.seat:
        table = table.noting(log.Left(player.id))
    table = _without(table, player)
    if table.host != player.id:
        return table
    heir = next_host(table, context) or next((p for p in table.players if not p.computer), None)
    return make_host(table, heir) if heir else replace(table, host=None)


def kick(table: Table, host: Player, command: commands.Kick, _: Context) -> Table:
    player = _other_player(table, host, command.user)
    if player.computer and table.game is None:
        return _without(table, player)
    table = _without(table.noting(log.Removed(host.id, player.id)), player)
    if player.computer:
        return table
    return replace(
        table, removed=(*table.removed, Person(player.id, player.name))[-MAX_REMEMBERED:]
    )


def readmit(table: Table, host: Player, command: commands.Readmit, _: Context) -> Table:
    person = next((person for person in table.removed if person.id == command.user), None)
    if person is None:
        raise Refusal("no_such_player")
    return replace(
        table,
        removed=tuple(other for other in table.removed if other != person),
        departed=(*(other for other in table.departed if other.id != person.id), person),
    ).noting(log.Readmitted(host.id, person.id))


def hand_over(table: Table, host: Player, command: commands.HandOver, context: Context) -> Table:
    heir = _other_player(table, host, command.user)
    if heir.id not in context.presence.connected_since:
        raise Refusal("not_connected")
    return make_host(table, heir, by=host.id)


def next_host(table: Table, context: Context) -> Player | None:
    """The person, never a computer, who has been here longest of those connected."""
    return next((p for p in table.players if p.id in context.presence.connected_since), None)


def make_host(table: Table, heir: Player, by: str | None = None) -> Table:
    return replace(table, host=heir.id).noting(log.HostChanged(by, heir.id))


def _other_player(table: Table, host: Player, user: str) -> Player:
    if user == host.id:
        raise Refusal("not_yourself")
    if (player := table.player(user)) is None:
        raise Refusal("no_such_player")
    return player
