"""The record of a finished game."""

from collections import Counter

from msgspec import UNSET, Struct, UnsetType

from .settings import Mode
from .table import Table
from .teams import TEAMS, Role, Team


class MatchPlayer(Struct, frozen=True):
    id: str
    name: str
    role: Role
    computer: bool


class MatchTeam(Struct, frozen=True):
    team: Team
    win_flag: bool
    players: tuple[MatchPlayer, ...]


class MatchParams(Struct, frozen=True, rename="camel"):
    starting_team: Team
    ended_by_assassin: bool


class Match(Struct, frozen=True):
    id: str
    mode: Mode
    params: MatchParams
    teams: tuple[MatchTeam, ...]
    shared_operatives: tuple[MatchPlayer, ...]
    ended_at: int
    score: int | UnsetType = UNSET

    @property
    def players(self) -> list[MatchPlayer]:
        return [
            *(player for team in self.teams for player in team.players),
            *self.shared_operatives,
        ]


def finished_match(before: Table, after: Table, now: int) -> Match | None:
    """The record, if this is the change that ended a game."""
    game = after.game
    if before.phase != "playing" or game is None or game.outcome is None:
        return None

    def players(team: Team | None) -> tuple[MatchPlayer, ...]:
        return tuple(
            MatchPlayer(p.id, p.name, p.seat.role, p.computer)
            for p in after.players
            if p.seat and p.team == team
        )

    outcome = game.outcome
    return Match(
        id=game.id,
        mode=after.settings.mode,
        params=MatchParams(game.board.starting_team, outcome.ending == "assassin"),
        teams=tuple(MatchTeam(team, team == outcome.winner, players(team)) for team in TEAMS),
        shared_operatives=players(None),
        ended_at=now,
        score=UNSET if outcome.score is None else outcome.score,
    )


class Tally(Struct, frozen=True):
    games: int
    wins: int


def tallies(matches: list[Match]) -> dict[str, Tally]:
    """For each player of a team. A shared operative neither wins nor loses."""
    parts = [
        (p.id, team.win_flag) for match in matches for team in match.teams for p in team.players
    ]
    games, wins = Counter(user for user, _ in parts), Counter(user for user, won in parts if won)
    return {user: Tally(count, wins[user]) for user, count in games.items()}
