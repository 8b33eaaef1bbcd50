"""What the chance of winning is estimated from. Refit it after a change here or to the judge."""

from math import log

from ... import classic
from ...classic import View
from ..chance import Features
from .geography import FIFTH, SIZE
from .judging import Judge
from .position import ALL_FOUR, Scene
from .weights import Weights


def features(view: View) -> Features:
    s = classic.imagine(view)
    scene = Scene(view, s, view.team)
    judge, p = Judge(scene, Weights()), scene.read(s)
    cards, threat = judge.cards(p), judge.danger.threat(p)
    cures, supply = (p.cured & ALL_FOUR).bit_count(), min(view.supply.values())
    found = {
        "players": len(view.team),
        "epidemics": view.settings.epidemics,
        "epidemics-left": sum(pile.get("epidemic", 0) for pile in view.player_deck.piles),
        "rate": view.rate,
        "turns": scene.turns,
        "log-turns": log(1 + scene.turns),
        "turns-a-cure": log((1 + scene.turns) / (5 - cures)),
        "actions": view.actions_left,
        "cures": cures,
        "cards": cards.worth,
        "full-sets": len(cards.ready),
        "pawns": judge.value(p) - cards.worth + threat.harm,
        "events": len(p.events),
        "stations": p.stations.bit_count(),
        "log-outbreaks-left": log(max(1, view.outbreak_limit - view.outbreaks)),
        "harm": threat.harm,
        "imminent": judge.imminent(p),
        "cubes": sum(p.cubes),
        "full-cities": p.cubes.count(3),
        "log-supply": log(1 + supply),
        "purple": sum(p.cubes[FIFTH * SIZE :]),
        "purple-cured": p.cured >> FIFTH,
    }
    return found | dict.fromkeys((*view.settings.modules, *filter(None, scene.roles)), 1)
