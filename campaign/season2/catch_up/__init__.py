"""Catching up with a real box, and bringing in the files that a group already has."""
