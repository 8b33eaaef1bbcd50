"""The two decks and their discards, laid out as far as they are known."""

from itertools import groupby

from django.utils.translation import gettext as _

from .page import Context
from .presenter import AnyPresenter


def section(presenter: AnyPresenter, title: str, cards: tuple[str, ...]) -> Context:
    return {"title": title, "count": len(cards), "cards": presenter.pile(cards)}


def player_piles(presenter: AnyPresenter, *more: Context) -> Context:
    view = presenter.view
    top = [(presenter.card(card), 1) for card in view.player_deck.top]
    seen = [{"title": _("On top of the deck"), "count": len(top), "cards": top}] if top else []
    return {
        "title": _("Player cards"),
        "piles": [(sum(p.values()), p.get("epidemic", 0)) for p in view.player_deck.piles],
        "sections": [*seen, section(presenter, _("Discard pile"), view.player_discard), *more],
    }


def infection_piles(presenter: AnyPresenter, *more: Context) -> Context:
    # Cards that only another seat has looked at are still part of their shuffle.
    stretches = (
        cards for cards, _same in groupby(s.candidates for s in presenter.view.infection_deck)
    )
    layers = [
        section(presenter, _("Below those") if depth else _("On top of the deck"), cards)
        for depth, cards in enumerate(stretches)
    ]
    return {
        "title": _("Infection cards"),
        "sections": [
            section(presenter, _("Discard pile"), presenter.view.infection_discard),
            *layers,
            *more,
        ],
    }
