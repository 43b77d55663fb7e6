"""Taking, leaving and filling seats."""

from msgspec import Struct
from msgspec.structs import replace

from . import commands, log
from .context import Context
from .presence import ABSENCE_MS, Presence
from .refusal import Refusal
from .settings import Mode
from .table import MAX_REMEMBERED, MAX_SEATED, SEATS, Player, Table
from .teams import Role, Seat, Team


class Opening(Struct, frozen=True):
    """A seat that the host may fill during a game, and with whom."""

    seat: Seat
    candidates: list[str]


def seat_in(mode: Mode, team: Team | None, role: Role) -> Seat:
    seat = Seat(None if mode == "shared_operative" and role == "operative" else team, role)
    if seat not in SEATS[mode]:
        raise Refusal("no_such_seat")
    return seat


def place(table: Table, player: Player, seat: Seat) -> Table:
    same_team = player.seat is not None and player.team == seat.team
    seniority = player.seniority if same_team else max(p.seniority for p in table.players) + 1
    table = table.with_player(replace(player, seat=seat, seniority=seniority, watching=False))
    if (game := table.game) is None:
        return table
    gets_key = seat.role == "spymaster" and player.id not in game.key_holders
    return _without_marks(table, player).with_game(
        key_holders=(*game.key_holders, player.id) if gets_key else game.key_holders,
        last_seats=dict([*game.last_seats.items(), (player.id, seat)][-MAX_REMEMBERED:]),
    )


def unseat(table: Table, player: Player) -> Table:
    return _without_marks(table, player).with_player(replace(player, seat=None, watching=True))


def _without_marks(table: Table, player: Player) -> Table:
    if table.game is None:
        return table
    return table.with_turn(marks=tuple(m for m in table.turn.marks if m.user != player.id))


def sit(table: Table, player: Player, command: commands.Sit, _: Context) -> Table:
    seat = seat_in(table.settings.mode, command.team, command.role)
    if table.game is None:
        if seat.role == "spymaster" and any(p != player for p in table.sitting_in(seat)):
            raise Refusal("seat_taken")
        return place(table, player, seat)
    if seat.role != "operative":
        raise Refusal("operatives_only")
    if table.game.last_seats.get(player.id, seat) != seat and seat not in table.gaps:
        raise Refusal("seat_fixed")
    return place(table, player, seat).noting(log.Seated(player.id, player.id, seat))


def watch(table: Table, player: Player, _command: commands.Watch, _: Context) -> Table:
    if table.game and player.seat:
        table = table.noting(log.Left(player.id))
    return unseat(table, player)


def reseat_for_mode(table: Table) -> Table:
    """Clears the lobby seats that the table's new mode does not have."""
    for player in table.seated:
        if player.seat not in SEATS[table.settings.mode]:
            table = table.with_player(replace(player, seat=None))
    return table


def openings(table: Table, presence: Presence, now: int) -> list[Opening]:
    if table.phase != "playing":
        return []
    deserted = [
        player.seat
        for player in table.players
        if player.seat and player.id not in presence.connected_since
        if player.is_spymaster and presence.gone_for(player, ABSENCE_MS, now)
    ]
    return [
        Opening(seat, [player.id for player in table.players if _may_fill(table, player, seat)])
        for seat in table.gaps + deserted
    ]


def _may_fill(table: Table, player: Player, seat: Seat) -> bool:
    is_gap = seat in table.gaps
    if seat.role == "operative" and player.id in table.live_game.key_holders:
        return False
    if player.seat is None:
        return not is_gap or len(table.seated) < MAX_SEATED
    if player.is_spymaster:
        return False
    if player.team in (seat.team, None):
        return True
    return is_gap and len(table.sitting_in(player.seat)) > 1


def move_in(table: Table, host: Player, command: commands.MoveIn, context: Context) -> Table:
    seat = seat_in(table.settings.mode, command.team, command.role)
    if (player := table.player(command.user)) is None:
        raise Refusal("no_such_player")
    open_seats = openings(table, context.presence, context.now)
    if (opening := next((o for o in open_seats if o.seat == seat), None)) is None:
        raise Refusal("no_opening")
    if player.id not in opening.candidates:
        raise Refusal("cannot_be_moved")
    absent = next(iter(table.sitting_in(seat)), None)
    if absent:
        table = unseat(table, absent)
    entry = log.Seated(host.id, player.id, seat, replaced=absent.id if absent else None)
    return place(table, player, seat).noting(entry)
