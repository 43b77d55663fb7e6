"""Hidden Code, an online team word game."""
