"""The course of a game: its start, pauses, the passing of turns, and the next lobby."""

from msgspec.structs import replace

from . import commands, log
from .board import Board
from .clock import Clock
from .computers import add_computer
from .context import Context
from .lineup import line_up, rotate_spymasters, seat_the_undecided
from .refusal import Refusal
from .table import Game, Player, Table
from .teams import TEAMS, rival
from .turn import REVIEW_STEPS, Step, Turn


def start(table: Table, host: Player, command: commands.Start, context: Context) -> Table:
    if command.fill_with_computers:
        table = seat_the_undecided(table, context)
        for seat in table.gaps:
            table = add_computer(table, host, commands.AddComputer(seat.team, seat.role), context)
    table = line_up(table, context)
    settings, rng = table.settings, context.rng
    if (dealt := context.words.deal(settings, table.deck, rng)) is None:
        raise Refusal("too_few_words")
    words, deck = dealt
    team = "red" if settings.mode == "coop" else rng.choice(TEAMS)
    clock = Clock.start(settings.clue_seconds, context.now)
    game = Game(
        id=rng.randbytes(12).hex(),
        board=Board.lay_out(words, team, rng),
        turn=Turn(table.past_turns + 1, team, "clue", clock),
        key_holders=tuple(player.id for player in table.players if player.is_spymaster),
        last_seats={player.id: player.seat for player in table.players if player.seat},
    )
    return replace(table.with_empty_log(), game=game, deck=deck).noting(log.Started(team))


def new_game(table: Table, host: Player, command: commands.NewGame, _: Context) -> Table:
    players = tuple(replace(player, seat=None, watching=False) for player in table.players)
    lobby = replace(_cleared(table, command.game), players=players)
    return lobby.noting(log.Abandoned(host.id)) if table.phase == "playing" else lobby


def rematch(table: Table, host: Player, command: commands.Rematch, context: Context) -> Table:
    return start(rotate_spymasters(_cleared(table, command.game)), host, commands.Start(), context)


def _cleared(table: Table, game: str | None) -> Table:
    if game not in (None, table.live_game.id):
        raise Refusal("stale_game")
    return replace(table.with_empty_log(), game=None, past_turns=table.turn.number)


def pause(table: Table, host: Player, _command: commands.Pause, _: Context) -> Table:
    return table.with_game(paused_by_host=True).noting(log.Paused(host.id, paused=True))


def resume(table: Table, host: Player, _command: commands.Resume, _: Context) -> Table:
    return table.with_game(paused_by_host=False).noting(log.Paused(host.id, paused=False))


def pass_turn(table: Table, now: int) -> Table:
    team = rival(table.turn.team)
    step: Step = "cover" if table.settings.mode == "coop" and team == "blue" else "clue"
    clock = Clock.start(table.settings.clue_seconds, now)
    return table.with_game(turn=Turn(table.turn.number + 1, team, step, clock))


def settle_clocks(table: Table, now: int) -> Table:
    """Holds or releases the clocks after any change, so that no command has to."""
    if table.phase != "playing":
        return table
    turn = table.turn
    if turn.clock == turn.review_clock == Clock():
        return table
    running = not table.paused
    in_review = turn.step in REVIEW_STEPS
    return table.with_turn(
        clock=turn.clock.running(running and not in_review, now),
        review_clock=turn.review_clock.running(running, now) if in_review else Clock(),
    )
