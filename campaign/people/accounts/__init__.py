"""Accounts: signing up, in and out, and how often anyone may try."""
