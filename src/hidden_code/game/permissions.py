"""Who may send which command, and when.

One list of checks both refuses commands and fills a view's `can`, so the two cannot disagree.
"""

from collections.abc import Callable

from . import commands as c
from .refusal import Code
from .table import MAX_SEATED, Player, Table
from .teams import Seat, rival
from .turn import Step

Check = Callable[[Table, Player], Code | None]


def _host(table: Table, player: Player) -> Code | None:
    return None if table.host == player.id else "not_host"


def _in_lobby(table: Table, _: Player) -> Code | None:
    return None if table.game is None else "not_in_lobby"


def _out_of_lobby(table: Table, _: Player) -> Code | None:
    return "already_in_lobby" if table.game is None else None


def _playing(table: Table, _: Player) -> Code | None:
    return None if table.phase == "playing" else "not_playing"


def _over(table: Table, _: Player) -> Code | None:
    return None if table.phase == "over" else "not_over"


def _not_over(table: Table, _: Player) -> Code | None:
    return "not_in_lobby" if table.phase == "over" else None


def _running(table: Table, _: Player) -> Code | None:
    return "paused" if table.paused else None


def _not_paused_by_host(table: Table, _: Player) -> Code | None:
    return "paused" if table.live_game.paused_by_host else None


def _paused_by_host(table: Table, _: Player) -> Code | None:
    if table.live_game.paused_by_host:
        return None
    return "seat_empty" if table.gaps else "not_paused"


def _free_to_sit(table: Table, player: Player) -> Code | None:
    if table.game is not None:
        if player.seat:
            return "seat_fixed"
        if player.id in table.game.key_holders:
            return "saw_key"
        if table.settings.seats_locked:
            return "seats_locked"
    return "seats_full" if not player.seat and len(table.seated) >= MAX_SEATED else None


def _step(step: Step) -> Check:
    return lambda table, _: None if table.turn.step == step else "wrong_step"


def _active_spymaster(table: Table, player: Player) -> Code | None:
    return None if player.is_spymaster and player.team == table.turn.team else "not_your_move"


def _rival_spymaster(table: Table, player: Player) -> Code | None:
    return None if player.is_spymaster and player.team != table.turn.team else "not_your_move"


def _active_operative(table: Table, player: Player) -> Code | None:
    seats = (Seat(table.turn.team, "operative"), Seat(None, "operative"))
    return None if player.seat in seats else "not_your_move"


def _has_guessed_if_classic(table: Table, _: Player) -> Code | None:
    return "guess_first" if table.settings.rules == "classic" and not table.turn.guesses else None


def _open_to_challenge(table: Table, _: Player) -> Code | None:
    fresh = not table.turn.guesses and not table.turn.challenged
    return None if fresh and table.settings.rules == "classic" else "no_challenge"


def _referee(table: Table) -> Player | None:
    """The host, unless they are on the challenger's team."""
    host = table.player(table.host)
    return host if host and host.team != rival(table.turn.team) else None


def _may_uphold(table: Table, player: Player) -> Code | None:
    return None if player == _referee(table) else _active_spymaster(table, player)


def _may_dismiss(table: Table, player: Player) -> Code | None:
    # The giver has the last word only when nobody else could uphold the challenge.
    last_word = _referee(table) or table.spymaster(table.turn.team)
    return None if player == last_word else _rival_spymaster(table, player)


_MOVE = (_playing, _running)
_GUESSING = (*_MOVE, _active_operative, _step("guess"))
_APPROVING = (*_MOVE, _rival_spymaster, _step("approval"))

_CHECKS: dict[type[c.Command], tuple[Check, ...]] = {
    c.Sit: (_not_over, _free_to_sit),
    c.Watch: (_not_over,),
    c.Leave: (),
    c.Configure: (_host,),
    c.SetCustomWords: (_host, _in_lobby),
    c.Start: (_host, _in_lobby),
    c.Pause: (_host, _playing, _not_paused_by_host),
    c.Resume: (_host, _playing, _paused_by_host),
    c.NewGame: (_host, _out_of_lobby),
    c.Rematch: (_host, _over),
    c.Shuffle: (_host, _in_lobby),
    c.AddComputer: (_host, _not_over),
    c.SetPassword: (_host,),
    c.Mute: (_host,),
    c.Kick: (_host,),
    c.Readmit: (_host,),
    c.HandOver: (_host,),
    c.MoveIn: (_host, _playing),
    c.GiveClue: (*_MOVE, _active_spymaster, _step("clue")),
    c.AllowClue: _APPROVING,
    c.RejectClue: _APPROVING,
    c.Challenge: (*_MOVE, _rival_spymaster, _step("guess"), _open_to_challenge),
    c.Uphold: (*_MOVE, _step("challenge"), _may_uphold),
    c.Dismiss: (*_MOVE, _step("challenge"), _may_dismiss),
    c.MarkCard: _GUESSING,
    c.Guess: _GUESSING,
    c.EndTurn: (*_GUESSING, _has_guessed_if_classic),
    c.Cover: (*_MOVE, _rival_spymaster, _step("cover")),
}


def objection(table: Table, player: Player, kind: type[c.Command]) -> Code | None:
    for check in _CHECKS[kind]:
        if code := check(table, player):
            return code
    return None


def allowed(table: Table, player: Player) -> list[str]:
    """The types of command that the player may send now."""
    return [
        str(kind.__struct_config__.tag) for kind in _CHECKS if not objection(table, player, kind)
    ]
