"""Recording and correcting by hand whatever is permanent."""
