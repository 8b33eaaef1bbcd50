"""Keeps the garbage collector from slowing pages and reports."""

import gc


def settle_in() -> None:
    """What is loaded stays, and a page's litter is freed as it goes: neither needs searching."""
    gc.freeze()
    gc.set_threshold(20_000)
