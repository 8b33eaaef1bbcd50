"""The rules engine: no Django, no clock, no global random."""
