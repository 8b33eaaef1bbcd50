"""Season 2's reports. A new one is a template, a context function and a line in kinds.py."""
