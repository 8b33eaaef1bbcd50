"""All that a box shows for good, as a flat mapping, so that two boxes compare item by item.

A key is a kind and its ids, such as "population london". Keys and values are stored. What is as
printed, and what is not there, has no key.
"""

from collections.abc import Iterator

from ..catalogue import CARDS, CONTENTS, PLACE_CARDS, PLACES, PRINTED_LINKS
from ..hooks import FEATURES, Feature
from ..world import DISCOVERED, PROLOGUE, World
from .ledger import LEDGERS

Value = bool | int | str
Markings = dict[str, Value]
Change = tuple[Value | None, Value | None]  # before and after
Changes = dict[str, Change]

_Found = Iterator[tuple[str, Value]]


def markings(world: World) -> Markings:
    parts = (_sealed, _board, _cards, _ledgers, _characters, _calendar)
    return {key: value for part in parts for key, value in part(world)}


def differences(before: Markings, after: Markings) -> Changes:
    """In the order of `after`; what only `before` has comes last, sorted."""
    keys = (*after, *sorted(before.keys() - after.keys()))
    return {k: (before.get(k), after.get(k)) for k in keys if before.get(k) != after.get(k)}


def changes_between(before: World, after: World) -> Changes:
    return {} if before == after else differences(markings(before), markings(after))


def changed(shown: Markings, changes: Changes) -> Markings:
    values = shown | {key: new for key, (_old, new) in changes.items()}
    return {key: value for key, value in values.items() if value is not None}


def reversal(changes: Changes) -> Changes:
    return {key: (new, old) for key, (old, new) in changes.items()}


def of_kind(changes: Changes, *kinds: str) -> Changes:
    return {key: change for key, change in changes.items() if key.split()[0] in kinds}


def population(place: str, value: Value | None) -> int:
    return PLACES[place].population if value is None else int(value)


def words(value: Value | None) -> list[str]:
    return str(value or "").split()


def _sealed(world: World) -> _Found:
    yield from ((f"opened {id}", True) for id in world.opened)
    given = [term for id in world.opened for term in CONTENTS[id].objectives + CONTENTS[id].rules]
    given += [id for id in world.listed(DISCOVERED) if id in LEDGERS and LEDGERS[id].most]
    held = (*world.objectives, *world.rules)
    yield from ((f"rule {id}", True) for id in (*given, *held) if FEATURES[id].label)
    yield from ((f"retired {id}", True) for id in given if id not in held)


def _board(world: World) -> _Found:
    places = world.population
    yield from ((f"region {region}", True) for region in world.regions)
    for place in PLACES.values():
        if place.region in world.regions and place.id not in places:
            yield f"razed {place.id}", True
    for link in world.links:
        if link not in PRINTED_LINKS:
            yield f"link {link.a} {link.b} {link.kind}", True
    for link in PRINTED_LINKS:
        if link.a in places and link.b in places and link not in world.links:
            yield f"struck {link.a} {link.b} {link.kind}", True
    yield from ((f"population {id}", n) for id, n in places.items() if n != PLACES[id].population)
    for at, id in world.in_force.gather(Feature.marks, world):
        if at not in getattr(FEATURES[id], "printed", ()):
            yield f"mark {at} {id}", True


def _cards(world: World) -> _Found:
    yield from ((f"grid {place}", True) for place in world.grid if PLACE_CARDS[place])
    owned = (*world.cards, *world.destroyed)
    yield from ((f"owned {card}", True) for card in owned if not CARDS[card].place)
    yield from ((f"destroyed {card}", True) for card in world.destroyed)
    yield from ((f"stuck {card}", term) for card, term in world.stuck.items())
    # The boxes of a city card are told apart, so a ledger has them.
    crossed = world.crossed.items()
    yield from ((f"crossed {card}", n) for card, n in crossed if n and not CARDS[card].place)
    for store, kept in world.in_force.having(Feature.stored):
        yield from ((f"stored {card}", store.id) for card in kept(world))


def _ledgers(world: World) -> _Found:
    """Tallies, scratch boxes and checklists. The other ledgers show in one of the ways above."""
    for ledger in LEDGERS.values():
        if not (held := world.listed(ledger.id)):
            continue
        if ledger.most:
            yield f"count {ledger.id}", len(held)
        elif ledger.part == "scratched" or FEATURES[ledger.term].kind == "objective":
            for item in ledger.items(world):
                if item.id in held:
                    yield f"tick {ledger.id} {item.id}", f"{item.place}/{item.term}"


def _characters(world: World) -> _Found:
    for each in world.characters:
        yield f"character {each.id}", each.job
        yield f"home {each.id}", each.home
        if each.scratched:
            yield f"exposure {each.id}", " ".join(each.scratched)
        yield from ((f"sticker {each.id} {term}", True) for term in each.stickers)
        if each.fate:
            yield f"fate {each.id}", each.fate


def _calendar(world: World) -> _Found:
    for row in world.calendar:
        if row.month != PROLOGUE:
            result = "won" if row.won else "lost"
            yield f"result {row.month} {row.attempt}", f"{result} {row.rationing}"
