"""The two decks and their discards, laid out as far as they are known."""

from itertools import groupby

from django.utils.translation import gettext as _

from .kit import AnyKit
from .page import Context


def section(kit: AnyKit, title: str, cards: tuple[str, ...]) -> Context:
    return {"title": title, "count": len(cards), "cards": kit.pile(cards)}


def player_piles(kit: AnyKit, *more: Context) -> Context:
    view = kit.view
    top = [(kit.card(card), 1) for card in view.player_deck.top]
    seen = [{"title": _("On top of the deck"), "count": len(top), "cards": top}] if top else []
    return {
        "title": _("Player cards"),
        "piles": [(sum(p.values()), p.get("epidemic", 0)) for p in view.player_deck.piles],
        "sections": [*seen, section(kit, _("Discard pile"), view.player_discard), *more],
    }


def infection_piles(kit: AnyKit, *more: Context) -> Context:
    # Cards that only another seat has looked at are still part of their shuffle.
    stretches = (cards for cards, _same in groupby(s.candidates for s in kit.view.infection_deck))
    layers = [
        section(kit, _("Below those") if depth else _("On top of the deck"), cards)
        for depth, cards in enumerate(stretches)
    ]
    return {
        "title": _("Infection cards"),
        "sections": [section(kit, _("Discard pile"), kit.view.infection_discard), *layers, *more],
    }
