"""Laying out what has just been opened."""

from collections import Counter
from dataclasses import dataclass

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.ui.faces import CardFace, StickerFace
from campaign.wording import listing
from rules.season2 import World
from rules.season2.catalogue import CARDS, CONTENTS, PLACES, Contents
from rules.season2.terms import FEATURES, Feature, with_included

from ..components import card_face, sticker_face
from ..wording import Words, sealed_name


@dataclass(frozen=True, slots=True)
class Unboxing:
    title: str
    icon: str
    package: str  # its number, if a package is among them
    briefing: StickerFace | None
    regions: tuple[str, ...]
    places: list[tuple[str, str, str]]  # id, name, colour
    actions: list[StickerFace]
    stickers: list[tuple[StickerFace, int]]
    cards: list[tuple[CardFace, int]]
    codes: list[str]  # where an owner finds the story


def regions_in(opened: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(CONTENTS[id].region for id in opened if CONTENTS[id].region)


def unboxing(world: World, words: Words, opened: tuple[str, ...]) -> Unboxing:
    contents = [CONTENTS[id] for id in opened]
    cards = [card for each in contents for card in (*each.cards, *each.discards, each.gift) if card]
    copies = Counter(CARDS[card].feature for card in cards)
    terms = with_included(term for each in contents for term in (*each.terms, *each.effects))
    shown = [
        FEATURES[id] for id in terms if id in world.known and id not in copies and FEATURES[id].text
    ]
    briefing = next((sticker_face(term.id) for term in shown if term.kind == "briefing"), None)
    on_sheets = Counter(sticker for each in contents for sticker in each.stickers)
    regions = regions_in(opened)
    package = next((each for each in contents if each.kind == "package"), None)
    doors = [each for each in contents if each.kind == "door"]
    first = package or (doors[0] if doors and contents[0].kind != "card" else None)
    title = str(capfirst(sealed_name(first.id))) if first else _("From the legacy deck")
    one_of_each = {CARDS[card].feature: card for card in cards}
    return Unboxing(
        title=briefing.title if briefing else title,
        icon="door-open" if first and not briefing else "book-open",
        package=package.label if package else "",
        briefing=briefing,
        regions=regions,
        places=[
            (place.id, words.place(place.id), place.colour or "haven")
            for place in PLACES.values()
            if place.region in regions
        ],
        actions=[sticker_face(term.id, priced=True) for term in shown if _is_action(term)],
        stickers=[
            (sticker_face(term.id, priced=True), on_sheets[term.id])
            for term in shown
            if term.kind not in ("briefing", "option", "marker") and not _is_action(term)
        ],
        cards=[(card_face(world, words, card), copies[id]) for id, card in one_of_each.items()],
        codes=_codes(contents),
    )


def _is_action(term: Feature) -> bool:
    """Most come as rule stickers."""
    return term.kind in ("action", "rule") and type(term).options is not Feature.options


def _codes(contents: list[Contents]) -> list[str]:
    labels = {
        kind: [each.label for each in contents if each.kind == kind]
        for kind in ("card", "package", "door")
    }
    codes = []
    if cards := labels["card"]:
        span = _("%(first)s to %(last)s") % {"first": cards[0], "last": cards[-1]}
        codes.append(_("Legacy cards: %(codes)s") % {"codes": span if cards[1:] else cards[0]})
    if labels["package"]:
        codes.append(_("Package: %(codes)s") % {"codes": listing(labels["package"])})
    if labels["door"]:
        codes.append(_("Dossier doors: %(codes)s") % {"codes": listing(labels["door"])})
    return codes
