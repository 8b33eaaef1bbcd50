"""Hiding from a report what another group may not have seen yet.

Groups open things in their own order, so "what we had opened by May" is not safe for someone else
who has reached May. Safe is what the legacy deck has opened by then for every group.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from msgspec import structs

from rules.season2 import Character, World
from rules.season2.catalogue import CARDS, CONTENTS, LEGACY_DECK, PLACES, PRINTED_LINKS, Ids
from rules.season2.terms import (
    FEATURES,
    OBJECTIVES_MET,
    OUT_OF_CARDS,
    TOO_MANY_INCIDENTS,
    Centre,
    with_included,
)
from rules.season2.unknown import (
    GUESSED,
    HOMES,
    HOMES_TOLD,
    LINKS,
    MARKS,
    POPULATIONS,
    STILL_UNKNOWN,
    Unknown,
)

_IN_THE_RULEBOOK = (OBJECTIVES_MET, OUT_OF_CARDS, TOO_MANY_INCIDENTS, Centre.id)


@dataclass(frozen=True)
class SpoilerFilter:
    """For a reader who has finished the month before this one, and may have read nothing of it."""

    month: str

    @cached_property
    def opened(self) -> Ids:
        found = ["box"]
        found += [card.id for card in takewhile(lambda c: c.stop != self.month, LEGACY_DECK)]
        for id in found:
            each = CONTENTS[id]
            # Some groups skip such a card, having opened for themselves what it forces.
            following = each.forces if each.if_sealed else (*each.forces, *each.opens)
            found.extend(other for other in following if other not in found)
        return tuple(found)

    @cached_property
    def terms(self) -> frozenset[str]:
        read = (CONTENTS[id] for id in self.opened if not CONTENTS[id].if_sealed)
        terms = with_included(term for each in read for term in each.terms)
        return frozenset((*terms, *_IN_THE_RULEBOOK))

    @cached_property
    def places(self) -> frozenset[str]:
        regions = {CONTENTS[id].region for id in self.opened}
        return frozenset(id for id, place in PLACES.items() if place.region in regions)

    def world(self, world: World) -> World:
        """Built up from nothing, so that a new part of the world stays hidden by default."""
        places = self.places
        drawn = {getattr(FEATURES[id], "draws", "") for id in self.terms}
        cards = {card for card in (*world.cards, *world.destroyed) if self._card(card)}
        return World(
            opened=tuple(id for id in world.opened if id in self.opened),
            regions=tuple(r for r in world.regions if r in {PLACES[id].region for id in places}),
            population={id: n for id, n in world.population.items() if id in places},
            links=tuple(
                link
                for link in world.links
                if {link.a, link.b} <= places and (link in PRINTED_LINKS or link.kind in drawn)
            ),
            grid=tuple(id for id in world.grid if id in places),
            cards=tuple(card for card in world.cards if card in cards),
            stuck={
                card: id for card, id in world.stuck.items() if card in cards and id in self.terms
            },
            characters=tuple(self._character(c) for c in world.characters if c.job in self.terms),
            rules=self._known(world.rules),
            lists={
                name: tuple(id for id in items if id in places)
                for name, items in world.lists.items()
                if name in self.terms
            }
            | self._unknown(world),
        )

    def _unknown(self, world: World) -> dict[str, Ids]:
        """A guess stays a guess."""
        topics = (
            HOMES,
            LINKS,
            POPULATIONS,
            *sorted(MARKS & self.terms),
            *(c.id for c in world.characters),
        )
        lists = {name: world.listed(name) for name in (HOMES_TOLD, GUESSED)}
        return lists | {STILL_UNKNOWN: tuple(filter(Unknown(world).any_of, topics))}

    def _card(self, id: str) -> bool:
        card = CARDS[id]
        return card.place in self.places if card.place else card.feature in self.terms

    def _known(self, terms: Ids) -> Ids:
        return tuple(id for id in terms if id in self.terms)

    def _character(self, character: Character) -> Character:
        # Another box may have the same exposure tracks.
        return structs.replace(
            character,
            stickers=self._known(character.stickers),
            scratched=(),
            fate="died" if character.fate == "died" else "",
            died_at=character.died_at if character.died_at in self.places else "",
        )
