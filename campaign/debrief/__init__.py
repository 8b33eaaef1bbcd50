"""The look back at a finished game: its chance of winning, its luck, and who did what."""
