"""What the chance of winning is estimated from. Refit it after a change here or to the judge."""

from math import log

from ... import classic
from ...classic import View
from ...classic.actions import CURE_SIZE
from ..chance import Features
from .collecting import counts_of
from .fifth import purple_places
from .geography import FIFTH, SIZE, members
from .judging import Judge
from .position import ALL_FOUR, Scene
from .weights import Weights


def features(view: View) -> Features:
    s = classic.imagine(view)
    scene = Scene(view, s, view.team)
    judge, p = Judge(scene, Weights(), hopeful=view.actions_left > 1), scene.read(s)
    cards, threat = judge.cards(p), judge.danger.threat(p)
    cures, supply = (p.cured & ALL_FOUR).bit_count(), min(view.supply.values())
    outbreak = judge.danger.outbreak  # harm is counted in outbreaks, whatever one costs just now
    uncured = members(ALL_FOUR & ~p.cured)
    outlooks = [judge.collection.outlook(colour, counts_of(p, colour)) for colour in uncured]
    purple = judge.collection.purple(p, scene.purple).worth if scene.purple else 0.0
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
        "cards-missing": sum(min(CURE_SIZE, missing) for missing, _chance in outlooks),
        "log-cures-in-time": sum(log(0.01 + chance) for _missing, chance in outlooks),
        "hardest-cure": min((chance for _missing, chance in outlooks), default=1.0),
        "full-sets": len(cards.ready),
        "errands": sum(min(judge.errand(p, each) for each in sets) for sets in cards.ready),
        "meeting": max(
            (judge.prospects.of(each, p.at, judge.rows(p))[0] for each in cards.meetings), default=0
        ),
        "events": len(p.events),
        "stations": p.stations.bit_count(),
        "log-outbreaks-left": log(max(1, view.outbreak_limit - view.outbreaks)),
        "threat": sum(spot.later for spot in threat.spots if spot.colour != FIFTH) / outbreak,
        "imminent": judge.imminent(p) / outbreak,
        "cubes": sum(p.cubes),
        "full-cities": p.cubes.count(3),
        "log-supply": log(1 + supply),
        "purple": sum(p.cubes[FIFTH * SIZE :]),
        "purple-to-cure": bool(scene.purple) and not p.cured >> FIFTH,
        "purple-cards": purple / scene.purple.stake if scene.purple else 0.0,
        "to-vaccinate": scene.superbug * purple_places(p).bit_count(),
    }
    return found | dict.fromkeys((*view.settings.modules, *filter(None, scene.roles)), 1)
