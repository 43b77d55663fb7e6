"""Word sets, custom lists, dealing and the clue judge."""
