"""Stepping through a game on the map, and playing on from one of its positions."""
