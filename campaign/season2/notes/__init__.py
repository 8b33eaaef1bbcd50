"""Notes and photos, and the group’s own entries beside its rules."""
