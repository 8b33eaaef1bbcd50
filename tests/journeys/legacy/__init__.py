"""Journeys through what a new box keeps sealed."""
