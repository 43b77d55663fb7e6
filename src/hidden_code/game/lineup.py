"""Who sits where when the host presses Start."""

from .context import Context
from .refusal import Refusal
from .seating import place
from .table import MAX_SEATED, SEATS, Player, Table
from .teams import Seat


def line_up(table: Table, context: Context) -> Table:
    seats = SEATS[table.settings.mode]
    ready = [p for p in table.players if context.presence.connected(p) and not p.watching]
    if len(ready) < len(seats):
        raise Refusal("too_few_players")

    undecided = [player for player in ready if not player.seat][: MAX_SEATED - len(table.seated)]
    context.rng.shuffle(undecided)
    for player in undecided:
        table = place(table, player, _emptiest_seat(table, context))

    for seat in table.gaps:
        if seat.role == "spymaster" and (first := _first_operative(table, seat)):
            table = place(table, first, seat)
    if table.gaps:
        raise Refusal("team_too_small")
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
