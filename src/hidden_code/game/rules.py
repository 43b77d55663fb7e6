"""The one way in which a person changes a table."""

from collections.abc import Callable
from typing import Any

from . import clues, configuring, flow, guessing, membership, seating
from . import commands as c
from .context import Context
from .permissions import objection
from .refusal import Refusal
from .table import Player, Table

_HANDLERS: dict[type[c.Command], Callable[[Table, Player, Any, Context], Table]] = {
    c.Sit: seating.sit,
    c.Watch: seating.watch,
    c.MoveIn: seating.move_in,
    c.Leave: membership.leave,
    c.Kick: membership.kick,
    c.Readmit: membership.readmit,
    c.HandOver: membership.hand_over,
    c.Configure: configuring.configure,
    c.SetCustomWords: configuring.set_custom_words,
    c.Start: flow.start,
    c.Pause: flow.pause,
    c.Resume: flow.resume,
    c.NewGame: flow.new_game,
    c.GiveClue: clues.give_clue,
    c.AllowClue: clues.allow_clue,
    c.RejectClue: clues.reject_clue,
    c.Challenge: clues.challenge,
    c.Uphold: clues.uphold,
    c.Dismiss: clues.dismiss,
    c.MarkCard: guessing.mark,
    c.Guess: guessing.guess,
    c.EndTurn: guessing.end_turn,
    c.Cover: guessing.cover,
}


def apply(table: Table, actor: str, command: c.Command, context: Context) -> Table | Refusal:
    """The table after the command. Call `deadlines.tick` first, so that a late move is late."""
    try:
        return flow.settle_clocks(_carry_out(table, actor, command, context), context.now)
    except Refusal as refusal:
        return refusal


def _carry_out(table: Table, actor: str, command: c.Command, context: Context) -> Table:
    if isinstance(command, c.Join):
        return membership.join(table, actor, command, context)
    if (player := table.player(actor)) is None:
        raise Refusal("not_at_table")
    playing = table.phase == "playing"
    if playing and isinstance(command, c.Move) and command.turn != table.turn.number:
        raise Refusal("stale_turn")
    if code := objection(table, player, type(command)):
        raise Refusal(code)
    return _HANDLERS[type(command)](table, player, command, context)
