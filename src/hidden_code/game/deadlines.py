"""What happens by the mere passing of time."""

from . import log
from .clock import OUTAGE_GRACE_MS, Clock
from .clues import announce, play_on
from .context import Context
from .flow import pass_turn, settle_clocks
from .guessing import cover_agent
from .membership import make_host, next_host
from .presence import ABSENCE_MS, Presence
from .table import Table
from .turn import REVIEW_STEPS


def tick(table: Table, context: Context) -> Table:
    """Carries out whatever has fallen due. With nothing due it returns the same table."""
    return _run_clock(_replace_absent_host(table, context), context)


def next_deadline(table: Table, presence: Presence, now: int) -> int | None:
    """The next moment at which `tick` or a view would come out differently."""
    away = [p for p in table.players if p.id not in presence.connected_since]
    absences = [presence.gone_since(p) for p in away if p.id == table.host or p.is_spymaster]
    times = [since + ABSENCE_MS for since in absences if since is not None]
    if table.phase == "playing" and table.turn.deadline is not None:
        times.append(table.turn.deadline)
    return min((time for time in times if time > now), default=None)


def _replace_absent_host(table: Table, context: Context) -> Table:
    host = table.player(table.host)
    absent = host is not None and context.presence.gone_for(host, ABSENCE_MS, context.now)
    heir = next_host(table, context) if absent else None
    return make_host(table, heir) if heir else table


def _run_clock(table: Table, context: Context) -> Table:
    deadline = table.turn.deadline if table.phase == "playing" else None
    if deadline is None or deadline > context.now:
        return table
    since = context.presence.connected_since
    arrivals = [since[player.id] for player in table.seated if player.id in since]
    if not arrivals:
        return table
    if min(arrivals) > deadline:
        return _restore_time(table, context.now)
    return settle_clocks(_time_out(table, context), context.now)


def _restore_time(table: Table, now: int) -> Table:
    """The deadline passed with no player there to see it: an outage never costs a turn."""
    clock = "review_clock" if table.turn.step in REVIEW_STEPS else "clock"
    grace = Clock(ends_at=now + OUTAGE_GRACE_MS)
    return table.with_turn(**{clock: grace}).noting(log.TimeRestored())


def _time_out(table: Table, context: Context) -> Table:
    turn = table.turn
    if turn.proposal is not None:
        return announce(table, turn.proposal, context.now)
    if turn.step == "challenge":
        return play_on(table, by=None)
    if turn.step == "cover":
        agent = context.rng.choice(table.live_game.board.hidden(turn.team))
        return cover_agent(table, agent, None, context.now)
    return pass_turn(table.noting(log.TimedOut(turn.team)), context.now)
