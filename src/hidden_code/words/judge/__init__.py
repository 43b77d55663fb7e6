"""The clue judge: is a clue fine, doubtful or refused beside the unrevealed words?"""

from hidden_code.words.judge.languages import Language, load
from hidden_code.words.judge.rules import MAX_CLUE_LENGTH, judge, lemmas

__all__ = ["MAX_CLUE_LENGTH", "Language", "judge", "lemmas", "load"]
