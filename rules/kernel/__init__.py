"""Agenda, prompts, hooks, decks and dealer. Nothing in here knows a game."""
