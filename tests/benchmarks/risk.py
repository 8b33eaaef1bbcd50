"""How long the plague risk takes on the largest decks, with four players."""

from random import Random
from statistics import median
from time import process_time

from rules import season2
from rules.kernel.odds import fates
from rules.kernel.prompts import Scratch, revealed
from tests.rules.season2.enumeration import branches, endless
from tests.rules.season2.legacy.december import december

BUDGET_MS = 50
DECKS = 20
GAMES = 4


def measure() -> dict:
    """Each position is met for the first time, with nothing kept from the one before."""
    decks = [_timed(december(seed)) for seed in range(DECKS)]
    games = [_timed(s) for seed in range(GAMES) for s in _to_the_last_card(seed)]
    return {
        "median_ms": median(decks),
        "worst_ms": max(decks),
        "whole_games_median_ms": median(games),
        "whole_games_worst_ms": max(games),
        "budget_ms": BUDGET_MS,
    }


def _timed(s):
    view = season2.view(s)
    fates._prospects.cache_clear()
    start = process_time()
    season2.risk(view)
    return round((process_time() - start) * 1000, 1)


def _to_the_last_card(seed):
    s, random = december(seed), Random(seed)
    while not s.result:
        yield s
        if isinstance(prompt := season2.ask(s), Scratch):
            answer = revealed(prompt.symbols[0])
        else:
            answers, chances = zip(*branches(s), strict=True)
            (answer,) = random.choices(answers, list(map(float, chances)))
        with endless():
            s = season2.apply(s, answer).state
