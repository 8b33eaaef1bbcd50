"""What the classic game's terms, cards, places, seats and piles say of themselves."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from campaign import maps
from campaign.models import Campaign
from campaign.table.page import Context
from campaign.table.piles import infection_piles, player_piles, section
from campaign.timeline.posting import is_number
from rules.classic.catalogue import CARDS, INFECTION_CARD, PLACES
from rules.classic.terms import FEATURES

from .odds import odds_for
from .presenter import ClassicPresenter


def _term(campaign: Campaign, presenter: ClassicPresenter, id: str) -> Context | None:
    if id not in FEATURES:
        return None
    return {"title": presenter.words.term(id), "sticker": presenter.sticker(id)}


def _seat(campaign: Campaign, presenter: ClassicPresenter, id: str) -> Context | None:
    if not is_number(id) or int(id) >= len(presenter.view.seats):
        return None
    player = presenter.view.seats[int(id)]
    return {
        "template": "classic/table/seat.html",
        "title": presenter.name(int(id)),
        "stickers": [presenter.sticker(each) for each in (player.role, *player.lasting) if each],
        "hostile_log": presenter.hostile_log() if player.hostile else [],
    }


def _card(campaign: Campaign, presenter: ClassicPresenter, id: str) -> Context | None:
    if id and id not in CARDS:
        return None
    texts = {
        "city": _(
            "Collect cards of one colour for a cure. Or discard this one to fly to its city, to "
            "fly anywhere from there, or to build a research station there."
        ),
        "infection": _(
            "When it is drawn, its city gets a cube, or has an outbreak if it has 3 already."
        ),
    }
    text = texts.get(CARDS[id].kind, "") if id else _("Only its holder may look at this card.")
    return {"title": presenter.card(id).title, "face": presenter.card(id), "text": text}


def _place(campaign: Campaign, presenter: ClassicPresenter, id: str) -> Context | None:
    view, words = presenter.view, presenter.words
    if id not in view.places:
        return None
    found = odds_for(campaign, presenter)
    ends = (b if a == id else a for a, b in view.links if id in (a, b))
    return {
        "template": "classic/table/place.html",
        "title": words.place(id),
        "place": PLACES[id],
        "house_links": PLACES[id].hinterlands and not view.settings.hinterlands_links,
        "neighbours": sorted(map(words.place, ends)),
        "pieces": [
            (maps.symbol(p.shape, colour=p.colour), p.label) for p in presenter.pieces()[id]
        ],
        "stickers": [
            presenter.sticker(kind) for kind, places in view.pieces.items() if id in places
        ],
        "discarded": INFECTION_CARD.get(id) in view.infection_discard,
        "risk": found and found.in_detail(id),
    }


def _pile(campaign: Campaign, presenter: ClassicPresenter, name: str) -> Context | None:
    if name not in ("player", "infection"):
        return None
    view, aside = presenter.view, []
    for title, cards in ((_("On the table"), view.in_play), (_("Out of the game"), view.removed)):
        own = tuple(c for c in cards if CARDS[c].for_infection_deck == (name == "infection"))
        aside += [section(presenter, title, own)] if own else []
    return (player_piles if name == "player" else infection_piles)(presenter, *aside)


def _risk(campaign: Campaign, presenter: ClassicPresenter, id: str) -> Context:
    found = odds_for(campaign, presenter)
    return {"title": _("The risk"), "risk": found and found.summary()}


SUBJECTS: dict[str, Callable[[Campaign, ClassicPresenter, str], Context | None]] = {
    "term": _term,
    "card": _card,
    "place": _place,
    "seat": _seat,
    "pile": _pile,
    "risk": _risk,
}
