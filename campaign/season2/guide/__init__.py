"""Teaching the game: three guided turns, and a lesson when something first happens."""
