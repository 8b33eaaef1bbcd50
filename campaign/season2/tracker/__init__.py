"""Pages for a game at a real table: its set-up, the pad, and closing the game."""
