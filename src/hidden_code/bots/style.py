"""How much a computer player dares."""

from typing import NamedTuple


class Style(NamedTuple):
    mistake_cost: float
    """The spymaster's price for a wrong card, in agents found."""
    least_confidence: float
    """The operative stops when its best card is less likely than this to be meant."""

    def pressed(self, own_left: int, rival_left: int) -> "Style":
        """The style of a team that has so many agents to go: the further behind, the bolder."""
        behind = max(0, own_left - rival_left)
        # The rivals are about to win, so there is little left to lose.
        last_chance = rival_left <= 1 and behind > 0
        nerve = 0.25 if last_chance else 0.85**behind
        return Style(self.mistake_cost * nerve, self.least_confidence * nerve**0.5)


STYLES = {"careful": Style(2.0, 0.5), "bold": Style(0.8, 0.3)}
