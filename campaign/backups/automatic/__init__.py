"""Copies of the whole database that Haven Log makes by itself. See docs/backups.md."""
