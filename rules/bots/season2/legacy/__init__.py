"""Spoilers: what the bots know about sealed components, once their campaign has opened them."""
