"""What a player remembers of its team's clues. It is all read from the view, so no restart
can lose it."""

from dataclasses import dataclass

from ..game.log import ChallengeEnded, ClueGiven, Guessed
from ..game.teams import Team
from ..game.turn import Clue
from ..game.views import TableView


@dataclass
class PastClue:
    turn: int
    clue: Clue
    guesses: list[int]
    """The cards revealed on its turn."""


def team_clues(table: TableView, team: Team) -> list[PastClue]:
    """The clues that the team has played on, oldest first."""
    clues: list[PastClue] = []
    own_turn = False
    for entry in table.log:
        match entry:
            case ClueGiven():
                if own_turn := entry.team == team:
                    clues.append(PastClue(entry.turn, entry.clue, []))
            case Guessed() if own_turn:
                clues[-1].guesses.append(entry.card)
            case ChallengeEnded(upheld=True) if own_turn:
                clues.pop()
                own_turn = False
    return clues
