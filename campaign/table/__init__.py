"""The game table: one page for set-up, play and the game-end steps."""
