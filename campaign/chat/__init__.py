"""The chat: talk, commands, pointing at a place, and suggested moves."""
