"""Anything explains itself on tap: a term, a card, a place, a character or a pile."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_GET

from rules.season2 import View
from rules.season2.catalogue import CARDS, PLACES
from rules.season2.hooks import FEATURES, Feature
from rules.season2.world import EXPOSURE_BOXES

from .. import board, maps
from ..access import campaign_for
from ..components import card_face, sticker_face
from ..models import Campaign
from ..timeline import reader
from ..tracker.forms import on_place
from ..wording import Words, term_name
from . import odds
from .panels import pile

Context = dict[str, Any]


@require_GET
def explain(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    view, words = reader.view_of(campaign), Words(campaign)
    for subject, describe in _SUBJECTS.items():
        # Whatever is still sealed gets the same reply as what does not exist.
        if subject in request.GET and (context := describe(view, words, request.GET[subject])):
            context |= _odds(campaign, view, words, subject, request.GET[subject])
            context |= {"campaign": campaign, "view": view if campaign.under_way else None}
            return render(request, f"table/explain/{subject}.html", context)
    raise Http404


def _odds(campaign: Campaign, view: View, words: Words, subject: str, id: str) -> Context:
    found = odds.risk_for(campaign, view) if subject in ("place", "risk") else None
    if found and subject == "risk":
        return {"risk": odds.summary(found, words)}
    return {"risk": odds.in_detail(found.cities[id])} if found and id in found.cities else {}


def _risk(view: View, words: Words, id: str) -> Context:
    return {"title": _("The risk")}


def _term(view: View, words: Words, id: str) -> Context | None:
    if id not in view.world.known:
        return None
    world = view.world
    return {
        "title": term_name(id),
        "sticker": sticker_face(id, priced=True),
        "status": [words.say(fact) for fact in FEATURES[id].status(world) if id in world.active],
        "cards": pile(view, words, FEATURES[id].stored(world)),
    }


def _card(view: View, words: Words, id: str) -> Context | None:
    if id not in view.world.cards + view.world.destroyed:
        return None
    face = card_face(view.world, words, id)
    texts = {
        "city": _(
            "Collect cards of one colour for supply centres and recons. Or discard this one to "
            "sail to its city, or to charter a boat from there."
        ),
        "infection": _(
            "When it is drawn, its city loses a supply cube, or gets plague if it has none."
        ),
    }
    return {"title": face.title, "face": face, "text": texts.get(CARDS[id].kind, "")}


_ADJUSTED = {"supplies": gettext_lazy("Supply cubes")}


def _cubes_tracked(view: View) -> bool:
    return bool(view.tracking and view.tracking.cubes_known and view.turn and not view.result)


def _place(view: View, words: Words, id: str) -> Context | None:
    world = view.world
    if id not in world.population:
        return None
    on_table = view if view.prompt else None
    pieces = board.pieces_by_place(world, on_table)[id]
    terms = [kind for kind, places in view.pieces.items() if on_table and id in places]
    infections = [c for c in world.cards if CARDS[c].kind == "infection" and CARDS[c].place == id]
    return {
        "title": words.place(id),
        "place": PLACES[id],
        "colour": PLACES[id].colour or "haven",
        "population": world.population[id],
        "on_grid": id in world.grid,
        "neighbours": [words.place(each) for each in world.neighbours(id)],
        "pieces": [(maps.symbol(piece.shape), piece.label) for piece in pieces],
        "stickers": [sticker_face(term) for term in terms + board.marks_by_place(world)[id]],
        "recons": [(site, term_name(site.colour)) for site in world.recons if site.place == id],
        "infections": sum(card not in world.stored_cards for card in infections),
        "adjust": [
            (kind, _ADJUSTED.get(kind) or term_name(kind), n)
            for kind, n in on_place(view, id).items()
        ]
        if _cubes_tracked(view)
        else [],
        "discarded": sum(card in view.infection_discard for card in infections),
    }


def _character(view: View, words: Words, id: str) -> Context | None:
    character = view.world.character(id)
    if character is None:
        return None
    return {
        "title": words.character(id),
        "character": words.characters[id],
        "home": words.place(character.home),
        "stickers": [sticker_face(each) for each in dict.fromkeys(character.stickers)],
        "track": [*character.scratched, *["foil"] * EXPOSURE_BOXES][:EXPOSURE_BOXES],
    }


def _pile(view: View, words: Words, name: str) -> Context | None:
    def section(title: str, cards: tuple[str, ...]) -> Context:
        return {"title": title, "count": len(cards), "cards": pile(view, words, cards)}

    stores = [
        section(term_name(feature.id), stored(view.world))
        for feature, stored in view.world.in_force.having(Feature.stored)
    ]
    if name == "player":
        return {
            "title": _("Player cards"),
            "piles": [(sum(p.values()), p.get("epidemic", 0)) for p in view.player_deck.piles],
            "sections": [section(_("Discard pile"), view.player_discard), *stores],
        }
    if name != "infection":
        return None
    layers = [
        section(_("On top of the deck") if not depth else _("Below those"), layer.candidates)
        for depth, layer in enumerate(view.infection_deck)
    ]
    aside = [section(_("Game End area"), view.game_end_area)] if view.game_end_area else []
    return {
        "title": _("Infection cards"),
        "sections": [section(_("Discard pile"), view.infection_discard), *layers, *aside, *stores],
    }


_SUBJECTS: dict[str, Callable[[View, Words, str], Context | None]] = {
    "term": _term,
    "card": _card,
    "place": _place,
    "character": _character,
    "pile": _pile,
    "risk": _risk,
}
