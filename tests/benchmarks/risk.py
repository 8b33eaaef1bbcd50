"""How long the plague risk takes on the largest decks, with four players."""

from statistics import median
from time import process_time

from rules import season2
from tests.rules.season2.legacy.december import december

BUDGET_MS = 50
DECKS = 20


def measure() -> dict:
    """Each deck is met for the first time, and the risk keeps nothing between calls."""
    times = []
    for seed in range(DECKS):
        view = season2.view(december(seed))
        start = process_time()
        season2.risk(view)
        times.append((process_time() - start) * 1000)
    return {
        "median_ms": round(median(times), 1),
        "worst_ms": round(max(times), 1),
        "budget_ms": BUDGET_MS,
    }
