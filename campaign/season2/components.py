"""The engine's cards and stickers as faces that the design system can draw."""

from collections.abc import Iterable
from functools import lru_cache

from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _
from msgspec.structs import replace

from campaign.ui.faces import CardFace, CardKind, StickerFace, StickerKind
from campaign.wording import translate
from rules.season2 import World
from rules.season2.catalogue import CARDS, COLOURS, PLACES
from rules.season2.terms import FEATURES, Objective, Purchase

from .wording import Words, term_name, term_text

_CARD_KINDS: dict[str, tuple[CardKind, str]] = {
    "city": ("city", gettext_noop("City card")),
    "infection": ("infection", gettext_noop("Infection card")),
    "menace": ("infection", gettext_noop("Infection card")),
    "rationed": ("event", gettext_noop("Rationed event")),
    "unrationed": ("event", gettext_noop("Unrationed event")),
    "produce": ("produce", ""),
    "epidemic": ("epidemic", ""),
    "item": ("other", gettext_noop("Equipment")),
}
_TERM_KINDS: dict[str, tuple[StickerKind, str]] = {
    "job": ("job", gettext_noop("Job")),
    "ability": ("ability", gettext_noop("Ability")),
    "scar": ("scar", gettext_noop("Scar")),
    "city-upgrade": ("upgrade", gettext_noop("City card upgrade")),
    "infection-upgrade": ("upgrade", gettext_noop("Infection card upgrade")),
    "building": ("upgrade", gettext_noop("Building")),
    "companion": ("ability", gettext_noop("Companion")),
    "action": ("rule", gettext_noop("Action")),
    "event": ("other", gettext_noop("Event")),
    "objective": ("other", gettext_noop("Objective")),
    "turning-point": ("other", gettext_noop("Turning point")),
    "option": ("other", gettext_noop("House rule")),
    "lab": ("rule", ""),
}


def card_face(world: World, words: Words, id: str) -> CardFace:
    stuck, crossed = world.stuck.get(id), world.crossed.get(id, 0)
    return _card_face(id, words.card(id), stuck, crossed, get_language())


@lru_cache(maxsize=2048)
def _card_face(id: str, title: str, stuck: str | None, crossed: int, language: str) -> CardFace:
    card = CARDS[id]
    kind, note = _CARD_KINDS[card.kind]
    return CardFace(
        id=id,
        kind=kind,
        title=title,
        colour=card.colour,
        text=term_text(card.feature) if card.feature else "",
        note=translate(note),
        port=bool(card.place) and PLACES[card.place].port,
        stickers=(sticker_face(stuck),) if stuck else (),
        boxes=card.boxes,
        crossed=crossed,
    )


def objective_face(world: World, id: str) -> StickerFace:
    """As it stands before a game."""
    face, term = sticker_face(id), FEATURES[id]
    done = isinstance(term, Objective) and term.stays_done(world)
    return replace(face, note=_("Already complete")) if done else face


def sticker_face(id: str, *, priced: bool = False) -> StickerFace:
    return _sticker_face(id, priced, get_language())


@lru_cache(maxsize=1024)
def _sticker_face(id: str, priced: bool, language: str) -> StickerFace:
    term = FEATURES[id]
    kind, note = _TERM_KINDS.get(term.kind, ("other", ""))
    note = translate(note)
    if term.label:
        kind, note = "rule", _("Rule sticker %(letter)s") % {"letter": term.label}
    elif isinstance(term, Objective) and term.mandatory:
        note = _("Mandatory objective")
    cost = term.cost if priced and isinstance(term, Purchase) else None
    return StickerFace(id, kind, term_name(id), term_text(id), note, term.icon, cost)


def in_hand_order(cards: Iterable[str]) -> list[str]:
    """City cards by colour and name, then the rest by kind."""

    def order(id: str) -> tuple[int, str, str]:
        card = CARDS[id]
        return COLOURS.index(card.colour) if card.colour else len(COLOURS), card.kind, id

    return sorted(cards, key=order)


def grouped(world: World, cards: Iterable[str]) -> list[list[str]]:
    """Cards that nobody could tell apart, together."""
    groups: dict[object, list[str]] = {}
    for card in cards:
        groups.setdefault(world.face(card), []).append(card)
    return list(groups.values())
