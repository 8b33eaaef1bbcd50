"""Making a campaign and its crew, and starting a game. The engine checks the rules."""
