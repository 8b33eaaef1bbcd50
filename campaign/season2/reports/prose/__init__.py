"""The chronicle's sentences: headlines, games, lives and honours, all worded from the facts."""
