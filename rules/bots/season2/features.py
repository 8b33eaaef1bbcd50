"""What the chance of winning is worked out from. None of it names anything sealed."""

from math import log

from ...season2 import View
from ...season2.acting import CARDS_PER_TURN
from ...season2.catalogue import CARDS
from ...season2.imagining import imagine
from ...season2.state import INCIDENT_LIMIT
from ..chance import Features
from .forecast import HORIZONS, MOST_CUBES, Forecast
from .legacy import board
from .strategy import Strategy
from .weights import W

MOST_WORK = 300.0  # beyond that, a game is as good as lost


def features(view: View) -> Features:
    if view.tracking:
        raise ValueError("A tracked game has no hands or pawns to tell a chance of winning from.")
    s = imagine(view)
    work = Strategy(s, roughly=True).work(s)
    left = min(MOST_WORK, max(1.0, work.left(s.seats)))
    threats = [
        (threat, min(MOST_CUBES, s.supplies.get(city, 0)))
        for city, threat in Forecast(view, s, 1, HORIZONS[-2]).threats(s).items()
    ]
    coming = sum(threat.incidents[cubes] for threat, cubes in threats)
    at_once = sum(threat.next[cubes] for threat, cubes in threats)
    spare, turns = INCIDENT_LIMIT - s.incidents, s.player_deck.size // CARDS_PER_TURN + 1
    held = [CARDS[card].kind for player in s.seats for card in player.hand]
    to_draw = [CARDS[card].kind for card in s.player_deck.cards]
    cast = (s.world.character(player.character) for player in s.seats)
    return {
        "work": left,
        "log work": log(left + 10),
        "sets": work.sets,
        "missing cards": work.missing,
        "way": min(60.0, max(0.0, left - work.cost + W.step)),
        "incidents": s.incidents,
        "log spare incidents": log(max(1, spare)),
        "incidents to come": coming,
        "incidents at once": at_once,
        "pressure": min(4.0, coming / max(1, spare)),
        "log turns": log(turns),
        "work in the last turn": min(60.0, left) * (turns == 1),
        "haste": min(30.0, left / turns),
        "actions": view.actions_left,
        "carried": sum(player.cubes for player in s.seats),
        "lying": sum(s.supplies.values()),
        "stockpile": min(6, s.stockpile),
        "cities at risk": len(threats),
        "events held": held.count("rationed") + held.count("unrationed"),
        "events to draw": 10 * to_draw.count("rationed") / (len(to_draw) + 10),
        "produce held": held.count("produce"),
        "stickers": sum(len(who.stickers) for who in cast if who) / len(s.seats),
        "players": len(s.seats),
        "prologue": s.prologue,
        "crowding": board.crowding(s),
        "long way": board.walking_wins(s),
    }
