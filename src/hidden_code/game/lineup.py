"""Who sits where when the rules choose: at the start, in a shuffle and in a rematch."""

from functools import reduce

from msgspec.structs import replace

from . import commands
from .context import Context
from .refusal import Refusal
from .seating import place
from .table import MAX_SEATED, SEATS, Player, Table
from .teams import TEAMS, Seat


def line_up(table: Table, context: Context) -> Table:
    if len(_ready(table, context)) < len(SEATS[table.settings.mode]):
        raise Refusal("too_few_players")
    table = seat_the_undecided(table, context)
    if table.gaps:
        raise Refusal("team_too_small")
    return table


def seat_the_undecided(table: Table, context: Context) -> Table:
    return _seat_all(table, [p for p in _ready(table, context) if not p.seat], context)


def shuffle(table: Table, _host: Player, _: commands.Shuffle, context: Context) -> Table:
    waiting = [player for player in _ready(table, context) if not player.seat]
    players = [replace(player, seat=None) for player in table.seated + waiting]
    return _seat_all(reduce(Table.with_player, players, table), players, context)


def rotate_spymasters(table: Table) -> Table:
    """Keeps the teams, and passes each key to the next in line. Onlookers stay onlookers."""
    if table.settings.mode == "shared_operative":
        queues = [sorted(table.seated, key=lambda p: (p.team is None, p.team, p.seniority))]
    else:
        queues = [
            sorted(
                (p for p in table.seated if p.team == team),
                key=lambda p: (not p.is_spymaster, p.seniority),
            )
            for team in TEAMS
        ]
    for queue in queues:
        for player, ahead in zip(queue[1:] + queue[:1], queue, strict=True):
            last = max(p.seniority for p in table.players) + 1
            table = table.with_player(replace(player, seat=ahead.seat, seniority=last))
    return replace(table, players=tuple(replace(p, watching=not p.seat) for p in table.players))


def _ready(table: Table, context: Context) -> list[Player]:
    """In order of their claim to a free seat: by arrival, but people before computers."""
    ready = [p for p in table.players if context.presence.connected(p) and not p.watching]
    return sorted(ready, key=lambda player: player.computer)


def _seat_all(table: Table, players: list[Player], context: Context) -> Table:
    undecided = players[: MAX_SEATED - len(table.seated)]
    context.rng.shuffle(undecided)
    for player in undecided:
        table = place(table, player, _emptiest_seat(table, context))

    for seat in table.gaps:
        if seat.role == "spymaster" and (first := _first_operative(table, seat)):
            table = place(table, first, seat)
    return table


def _emptiest_seat(table: Table, context: Context) -> Seat:
    if table.settings.mode == "shared_operative" and table.gaps:
        return table.gaps[0]
    seats = [seat for seat in SEATS[table.settings.mode] if seat.role == "operative"]
    context.rng.shuffle(seats)
    return min(seats, key=lambda seat: sum(p.team == seat.team for p in table.seated))


def _first_operative(table: Table, seat: Seat) -> Player | None:
    members = [player for player in table.seated if player.team in (seat.team, None)]
    return min(members, key=lambda player: player.seniority, default=None)
