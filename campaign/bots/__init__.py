"""Bots at the table, and the advisor. How they think is in `rules.bots`."""
