"""Sealing again what was opened by mistake, as long as nothing has been made of it."""

from collections.abc import Callable

from ...kernel.decks import without
from ...kernel.errors import IllegalMoveError
from ...kernel.facts import gettext_noop as _
from ..catalogue import CARDS, CONTENTS, PLACES, PRINTED_LINKS, Contents, Ids
from ..legacy_deck import OWED
from ..phrases import phrase
from ..state import State
from ..world import DISCOVERED, World
from .entry import by_hand
from .lasting import LASTING

CLOSED = by_hand("closed", _("Sealed again: {sealed}."))
USED = phrase(
    "hand-used",
    _("Something from {sealed} is in use or has changed. Take that back first, then try again."),
)

# How to take back what a lasting effect did. One that is not listed cannot be taken back.
REVERSALS: dict[str, Callable[[World], World]] = {}


def close(s: State, *ids: str) -> None:
    """Close these, and all that only they have opened."""
    going = _with_dependants(s.world, {id for id in ids if id in s.world.opened})
    for id in reversed(going):
        s.world = _close(s.world, CONTENTS[id])
    if going:
        s.tell(CLOSED(sealed=going))


def _acted(world: World, contents: Contents) -> bool:
    """False for a card that found nothing to do."""
    earlier = world.opened[: world.opened.index(contents.id)]
    return not any(id in earlier for id in contents.if_sealed)


def _leads_to(world: World, id: str) -> Ids:
    contents = CONTENTS[id]
    return (*contents.forces, *contents.opens) if _acted(world, contents) else ()


def _with_dependants(world: World, going: set[str]) -> Ids:
    openers = {id: set[str]() for id in world.opened}
    for id in world.opened:
        for inner in _leads_to(world, id):
            openers.setdefault(inner, set()).add(id)
    while more := {
        id
        for at, id in enumerate(world.opened)
        if id not in going and openers[id] <= going and openers[id] & set(world.opened[:at])
    }:
        going |= more
    return tuple(id for id in world.opened if id in going)


def _close(world: World, contents: Contents) -> World:
    if not _acted(world, contents):
        return world.change(opened=without(world.opened, contents.id))
    refusal = IllegalMoveError(USED(sealed=contents.id))
    for effect in contents.effects:
        if effect in REVERSALS:
            world = REVERSALS[effect](world)
        elif effect in LASTING:
            raise refusal
        for name in (DISCOVERED, OWED):
            if effect in world.listed(name):
                world = world.remove_from(name, effect)
    places = {id for id, place in PLACES.items() if place.region == contents.region}
    cards = {*contents.cards, *contents.discards, contents.gift}
    cards |= {id for id, card in CARDS.items() if card.place in places}
    links = [link for link in world.links if {link.a, link.b} & places]
    listed = {item for items in world.lists.values() for item in items}
    kept = len(world.characters) - len(contents.characters)
    if (
        any(link not in PRINTED_LINKS for link in links)
        or cards & {*world.stuck, *world.crossed, *listed}
        or places & {*listed, *(p for c in world.characters[:kept] for p in (c.home, c.died_at))}
        or any(world.listed(term) for term in contents.terms)
        or any(world.stickers.count(id) < contents.stickers.count(id) for id in contents.stickers)
        or tuple(each.job for each in world.characters[kept:]) != contents.characters
        or not all(_untouched(world, each.id) for each in world.characters[kept:])
    ):
        raise refusal
    for sticker in contents.stickers:
        world = world.take_sticker(sticker)
    opened = without(world.opened, contents.id)
    restored = tuple(
        id
        for id in contents.destroys
        if id not in world.objectives and any(id in CONTENTS[each].objectives for each in opened)
    )
    return world.change(
        opened=opened,
        regions=_less(world.regions, {contents.region}),
        population={id: n for id, n in world.population.items() if id not in places},
        links=tuple(link for link in world.links if link not in links),
        grid=_less(world.grid, places),
        cubes=world.cubes - contents.cubes,
        cards=_less(world.cards, cards),
        destroyed=_less(world.destroyed, cards),
        characters=world.characters[:kept],
        rules=_less(world.rules, set(contents.rules)),
        options=_less(world.options, set(contents.options)),
        objectives=_less(world.objectives, set(contents.objectives)) + restored,
    )


def _untouched(world: World, who: str) -> bool:
    character = world.character(who)
    assert character is not None
    played = any(who in row.characters for row in world.calendar)
    return not (played or character.scratched or character.stickers != (character.job,))


def _less(ids: Ids, going: set[str]) -> Ids:
    return tuple(id for id in ids if id not in going)
