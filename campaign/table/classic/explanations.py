"""What the classic game's terms, cards, places, seats and piles say of themselves."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from rules.classic.catalogue import CARDS, INFECTION_CARD, PLACES
from rules.classic.hooks import FEATURES

from ... import maps
from ...models import Campaign
from ..page import Context
from ..piles import infection_piles, player_piles, section
from ..taps import is_number
from .kit import ClassicKit
from .odds import odds_for


def _term(campaign: Campaign, kit: ClassicKit, id: str) -> Context | None:
    if id not in FEATURES:
        return None
    return {"title": kit.words.term(id), "sticker": kit.sticker(id)}


def _seat(campaign: Campaign, kit: ClassicKit, id: str) -> Context | None:
    if not is_number(id) or int(id) >= len(kit.view.seats):
        return None
    player = kit.view.seats[int(id)]
    return {
        "template": "table/classic/seat.html",
        "title": kit.name(int(id)),
        "stickers": [kit.sticker(each) for each in (player.role, *player.lasting) if each],
        "hostile_log": kit.hostile_log() if player.hostile else [],
    }


def _card(campaign: Campaign, kit: ClassicKit, id: str) -> Context | None:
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
    return {"title": kit.card(id).title, "face": kit.card(id), "text": text}


def _place(campaign: Campaign, kit: ClassicKit, id: str) -> Context | None:
    view, words = kit.view, kit.words
    if id not in view.places:
        return None
    found = odds_for(campaign, kit)
    ends = (b if a == id else a for a, b in view.links if id in (a, b))
    return {
        "template": "table/classic/place.html",
        "title": words.place(id),
        "place": PLACES[id],
        "house_links": PLACES[id].hinterlands and not view.settings.hinterlands_links,
        "neighbours": sorted(map(words.place, ends)),
        "pieces": [(maps.symbol(p.shape, colour=p.colour), p.label) for p in kit.pieces()[id]],
        "stickers": [kit.sticker(kind) for kind, places in view.pieces.items() if id in places],
        "discarded": INFECTION_CARD.get(id) in view.infection_discard,
        "risk": found and found.in_detail(id),
    }


def _pile(campaign: Campaign, kit: ClassicKit, name: str) -> Context | None:
    if name not in ("player", "infection"):
        return None
    view, aside = kit.view, []
    for title, cards in ((_("On the table"), view.in_play), (_("Out of the game"), view.removed)):
        own = tuple(c for c in cards if CARDS[c].for_infection_deck == (name == "infection"))
        aside += [section(kit, title, own)] if own else []
    return (player_piles if name == "player" else infection_piles)(kit, *aside)


def _risk(campaign: Campaign, kit: ClassicKit, id: str) -> Context:
    found = odds_for(campaign, kit)
    return {"title": _("The risk"), "risk": found and found.summary()}


SUBJECTS: dict[str, Callable[[Campaign, ClassicKit, str], Context | None]] = {
    "term": _term,
    "card": _card,
    "place": _place,
    "seat": _seat,
    "pile": _pile,
    "risk": _risk,
}
