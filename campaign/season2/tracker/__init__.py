"""Pages for a game at a real table. They fill the table page's sheet, and close the game."""
