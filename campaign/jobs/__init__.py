"""Heavy work, such as printing and restoring, runs in a process of its own, one job at a time."""
