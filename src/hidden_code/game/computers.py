"""Seating computer players. Once seated they play by the same commands as anyone."""

from msgspec.structs import replace

from . import commands, log
from .context import Context
from .refusal import Refusal
from .seating import move_in, openings, place, seat_in, unseat
from .settings import Language
from .table import COMPUTER_PREFIX, MAX_SEATED, Player, Table
from .teams import Seat

# The label is part of the name, so that it shows wherever the name does.
_LABELS: dict[Language, str] = {"en": "Bot", "ru": "Бот"}
_CALL_SIGNS: dict[Language, str] = {
    "en": "Alpha Beta Gamma Delta Zeta Theta Kappa Lambda Sigma Omega",
    "ru": "Альфа Бета Гамма Дельта Дзета Тета Каппа Лямбда Сигма Омега",
}


def add_computer(
    table: Table, host: Player, command: commands.AddComputer, context: Context
) -> Table:
    seat = seat_in(table.settings.mode, command.team, command.role)
    open_seats = [opening.seat for opening in openings(table, context.presence, context.now)]
    table, computer = _idle_computer(table, context)
    if seat in open_seats and seat.role == "spymaster":
        return move_in(table, host, commands.MoveIn(computer.id, seat.team, seat.role), context)
    if seat.role == "spymaster" and table.sitting_in(seat):
        raise Refusal("seat_taken")
    if command.replaces is not None:
        table = unseat(table, _dropped_out(table, command.replaces, seat, context))
    if len(table.seated) >= MAX_SEATED:
        raise Refusal("seats_full")
    table = place(table, computer, seat)
    entry = log.Seated(host.id, computer.id, seat, command.replaces)
    return table.noting(entry) if table.game else table


def _dropped_out(table: Table, user: str, seat: Seat, context: Context) -> Player:
    player = table.player(user)
    if player is None or player.seat != seat or context.presence.connected(player):
        raise Refusal("no_opening")
    return player


def _idle_computer(table: Table, context: Context) -> tuple[Table, Player]:
    """One that is waiting in the lobby, or else a new one."""
    if idle := next((p for p in table.players if p.computer and not p.seat), None):
        return table, idle
    taken = {player.name for player in table.players if player.computer}
    language = table.settings.language
    call_signs = (f"{_LABELS[language]} {sign}" for sign in _CALL_SIGNS[language].split())
    names = [name for name in call_signs if name not in taken]
    if not names:
        raise Refusal("seats_full")
    computer = Player(COMPUTER_PREFIX + context.rng.randbytes(6).hex(), names[0], context.now)
    return replace(table, players=(*table.players, computer)), computer
