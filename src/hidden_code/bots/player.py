"""A computer player's next command, from its seat's view alone."""

from ..game import commands as c
from ..game.board import Color
from ..game.teams import Team, rival
from ..game.turn import Mark
from ..game.views import TableView, You
from .memory import team_clues
from .mind import Mind
from .spymaster import Key, choose_clue
from .style import STYLES


def next_command(mind: Mind, table: TableView, you: You) -> c.SocketCommand | None:
    if (turn := table.turn) is None:
        return None
    hidden = {card.word: i for i, card in enumerate(table.cards) if not card.revealed}
    if "clue" in you.can:
        spent = [past.clue.word for past in team_clues(table, turn.team)]
        key = _key(table, turn.team)
        plan = choose_clue(mind, key, STYLES["careful"], spent=spent, adult=table.settings.adult)
        targets = tuple(hidden[word] for word in plan.targets)
        return c.GiveClue(turn.number, plan.clue, len(targets), targets=targets)
    if "cover" in you.can:
        return c.Cover(turn.number, hidden[_key(table, turn.team).own[0]])
    if "dismiss" in you.can:
        return c.Dismiss(turn.number)
    if "guess" not in you.can or turn.clue is None:
        return None
    mates = [
        p for p in table.players if p.role == "operative" and p.team == you.team and p.connected
    ]
    computers = [p.id for p in mates if getattr(p, "computer", False)]
    if computers and computers[0] != you.id:
        return None
    best = list(hidden.values())[int(mind.strengths([turn.clue.word], list(hidden)).argmax())]
    done = turn.guesses_left in (1, None) and "end_turn" in you.can
    if not done and Mark(best, you.id) not in turn.marks:
        return c.MarkCard(turn.number, best)
    if any(p.id not in (*computers, you.id) for p in mates):
        return None
    return c.EndTurn(turn.number) if done else c.Guess(turn.number, best)


def _key(table: TableView, team: Team) -> Key:
    def hidden(color: Color) -> list[str]:
        return [card.word for card in table.cards if card.color == color and not card.revealed]

    return Key(hidden(team), hidden(rival(team)), hidden("neutral"), hidden("assassin"))
