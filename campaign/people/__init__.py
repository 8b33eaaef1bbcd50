"""Accounts, invitations and each person's language."""
