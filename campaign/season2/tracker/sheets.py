"""The sheets that open over the pad. They come with the page, so that they need no connection."""

from collections import Counter, defaultdict
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.wording import translate
from rules.season2 import INFECTION_RATES, PROLOGUE, View, World, records, tracker
from rules.season2.catalogue import CARDS, PLACES, Link

from ..browsing.crew import track
from ..components import card_face, grouped
from ..record.forms.places import Named, named
from ..wording import Words, link_name
from .taps import on_place


def context(view: View, tracking: tracker.Tracking, words: Words) -> dict[str, Any]:
    world = view.world
    found: dict[str, Any] = {"seats": _seats(view, words) if view.turn else []}
    found["replacements"] = [
        (each, words.character(each.who) if each.who else words.place(each.place))
        for each in tracking.replacements
    ]
    if view.month != PROLOGUE:  # in which nothing changes for good
        links = records.possible_links(world)
        kinds = sorted({link.kind for link in links})
        found |= {
            "crew": _crew(view, words),
            "scars": sorted((words.term(id), id) for id in tracker.scars_left(world)),
            "ledgers": [
                _ledger(each, world, words) for each in records.ledgers(world) if each.done
            ],
            "link_kinds": [(kind, link_name(kind)) for kind in kinds],
            "links": _links(links, world, words),
            "places": named(words, list(world.population)),
        }
    if tracking.depth == "decks":
        cards = (card for card in world.cards if CARDS[card].for_infection_deck)
        faces = (card_face(world, words, copies[0]) for copies in grouped(world, cards))
        found |= {
            "faces": sorted(faces, key=lambda face: face.title.casefold()),
            "destinations": [(id, words.term(id)) for id in tracking.destinations],
            "events": [(card, words.card(card), stops) for card, stops in tracking.events.items()],
            "rates": tuple(enumerate(INFECTION_RATES)),
            "counts": _counts(view, words) if tracking.cubes_known else [],
        }
    return found


def _seats(view: View, words: Words) -> list[dict[str, Any]]:
    gone = {each.id for each in view.world.characters if each.fate}
    return [
        {"number": at, "name": words.character(seat.character), "empty": seat.character in gone}
        for at, seat in enumerate(view.seats)
    ]


def _crew(view: View, words: Words) -> list[dict[str, Any]]:
    """Everyone alive, players first, as a seat may change hands without a connection."""
    playing = {seat.character for seat in view.seats}
    return [
        {
            "id": each.id,
            "name": words.character(each.id),
            "track": track(view.world, each),
            "slots": [(id, id and words.term(id)) for id in tracker.coverable(each)],
        }
        for each in sorted(view.world.living, key=lambda each: each.id not in playing)
    ]


def _ledger(ledger: records.Ledger, world: World, words: Words) -> dict[str, Any]:
    held, by_place = ledger.held(world), defaultdict(list)
    seen: Counter[tuple[str, str]] = Counter()
    items = ledger.items(world)
    alike = Counter((item.place, item.term) for item in items)
    for item in items:
        seen[key := (item.place, item.term)] += 1
        if item.id not in held:
            copy = _("card %(number)d") % {"number": seen[key]} if alike[key] > 1 else ""
            name = ", ".join(filter(None, (item.term and words.term(item.term), copy)))
            warnings = words.say_each(ledger.objections(world, item.id))
            by_place[item.place].append((item.id, capfirst(name), " ".join(warnings)))
    return {
        "id": ledger.id,
        "name": translate(ledger.done),
        "icon": ledger.icon,
        "places": [(place, by_place[place.id]) for place in named(words, list(by_place))],
    }


def _links(
    links: list[Link], world: World, words: Words
) -> list[tuple[Named, list[tuple[Named, str, str]]]]:
    ends: dict[str, list[tuple[Named, str, str]]] = defaultdict(list)
    names = {place.id: place for place in named(words, list(world.population))}
    kinds = {kind: link_name(kind) for kind in ("lane", "line")}
    for link in links:
        for start, end in ((link.a, link.b), (link.b, link.a)):
            ends[start].append((names[end], link.kind, kinds[link.kind]))
    return [
        (place, sorted(ends[id], key=lambda end: (end[1] != "line", end[0].name.casefold())))
        for id, place in names.items()
        if id in ends
    ]


def _counts(view: View, words: Words) -> list[tuple[str, str, list[tuple[Named, int]]]]:
    grid = sorted(named(words, view.world.grid), key=lambda place: PLACES[place.id].haven)
    counts = {place.id: on_place(view, place.id) for place in grid}
    return [
        (
            kind,
            _("Supply cubes") if kind == "supplies" else words.term(kind),
            [(place, counts[place.id][kind]) for place in grid],
        )
        for kind in on_place(view, "")
    ]
