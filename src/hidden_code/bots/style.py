"""How much a computer player dares."""

from typing import NamedTuple

# What is left of a team's caution for each agent that it is behind, and on its likely last turn.
_CAUTION_WHEN_BEHIND = 0.8
_CAUTION_AT_LAST_CHANCE = 0.1


class Style(NamedTuple):
    mistake_cost: float
    """What a spymaster thinks a bystander costs, in agents found."""
    least_confidence: float
    """An operative stops when its best card is less likely than this to be meant."""

    def facing(self, own_left: int, rival_left: int) -> "Style":
        """The style of a team on the move, with so many agents to go on each side."""
        if rival_left == 1 < own_left:
            caution = _CAUTION_AT_LAST_CHANCE
        else:  # Having the move is worth one agent.
            caution = _CAUTION_WHEN_BEHIND ** max(0, own_left - rival_left - 1)
        return Style(self.mistake_cost * caution, self.least_confidence * caution**0.5)


STYLES = {
    "careful": Style(mistake_cost=1.0, least_confidence=0.4),
    "bold": Style(mistake_cost=0.3, least_confidence=0.2),
}
