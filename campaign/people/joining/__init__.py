"""Other devices: letting them in, and keeping them up to date."""
