"""What is in the box: the decks, the sticker sheets, and what has been opened."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaign.models import Campaign
from campaign.ui.faces import CardFace, StickerFace
from rules.season2 import World
from rules.season2.catalogue import CARDS, CONTENTS

from ..components import card_face, grouped, in_hand_order, sticker_face
from ..wording import Words, term_name


@dataclass(frozen=True)
class Pile:
    """Each face comes with its number of copies. `small` ones have nothing on them to read."""

    title: str
    small: list[tuple[CardFace, int]]
    large: list[tuple[CardFace, int]]

    @property
    def count(self) -> int:
        return sum(copies for _face, copies in self.small + self.large)


def piles(campaign: Campaign, world: World, words: Words) -> list[Pile]:
    def pile(title: str, cards: Iterable[str]) -> Pile:
        made = Pile(title, [], [])
        for copies in grouped(world, in_hand_order(cards)):
            face = card_face(world, words, copies[0])
            plain = not (face.text or face.stickers)
            (made.small if plain else made.large).append((face, len(copies)))
        return made

    cities, others, infections = _("City cards"), _("Other player cards"), _("Infection deck")
    stores, destroyed = {card: term_name(id) for card, id in world.stores.items()}, _("Destroyed")
    found: dict[str, list[str]] = {
        title: [] for title in (cities, others, infections, *stores.values(), destroyed)
    }
    for row in campaign.cards.all():
        card = CARDS[row.key]
        deck = infections if card.for_infection_deck else cities if card.place else others
        title = destroyed if row.destroyed else stores[row.key] if row.stored else deck
        found[title].append(row.key)
    return [pile(title, cards) for title, cards in found.items() if cards]


def sheets(campaign: Campaign) -> list[tuple[str, list[tuple[StickerFace, int]]]]:
    """The stickers that are still to be had, cheapest first."""
    titles = {
        "job": _("Jobs"),
        "ability": _("Abilities"),
        "upgrade": _("Upgrades"),
        "scar": _("Scars"),
    }
    found: dict[str, list[tuple[StickerFace, int]]] = {title: [] for title in titles.values()}
    unused = campaign.stickers.filter(character=None, card=None).values_list("key", flat=True)
    faces = [(sticker_face(id, priced=True), n) for id, n in Counter(unused).items()]
    for face, copies in sorted(faces, key=lambda each: (each[0].cost or 0, each[0].title)):
        found.setdefault(titles.get(face.kind, _("Others")), []).append((face, copies))
    return [(title, stickers) for title, stickers in found.items() if stickers]


def opened(world: World, kind: str) -> list[str]:
    """What is printed on the outside of each."""
    labels = (CONTENTS[id].label for id in world.opened if CONTENTS[id].kind == kind)
    return sorted(labels, key=lambda label: (label.isdigit(), len(label), label))


def packages(world: World) -> list[tuple[str, bool]]:
    """Every package's number, which anyone can see in the box, and whether it is open."""
    found = (each for each in CONTENTS.values() if each.kind == "package")
    return sorted((each.label, each.id in world.opened) for each in found)
