"""Keeping a real box in step with the record."""
