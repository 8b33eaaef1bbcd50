"""What Season 2's terms, cards, places, characters and piles say of themselves."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from campaign import maps
from campaign.models import Campaign
from campaign.table.page import Context
from campaign.table.piles import infection_piles, player_piles, section
from rules.season2.catalogue import CARDS, PLACES
from rules.season2.terms import FEATURES, Feature
from rules.season2.unknown import Unknown

from .. import board
from ..browsing import crew
from ..browsing.standing import status_of
from ..components import card_face, sticker_face
from ..wording import term_name
from .odds import odds_for
from .presenter import Season2Presenter


def _risk(campaign: Campaign, presenter: Season2Presenter, id: str) -> Context:
    found = odds_for(campaign, presenter)
    return {"title": _("The risk"), "risk": found and found.summary()}


def _term(campaign: Campaign, presenter: Season2Presenter, id: str) -> Context | None:
    view, words = presenter.view, presenter.words
    if id not in view.world.known:
        return None
    world = view.world
    return {
        "title": term_name(id),
        "sticker": sticker_face(id, priced=True),
        "status": status_of(FEATURES[id], world, words) if id in world.active else [],
        "cards": presenter.pile(FEATURES[id].stored(world)),
    }


def _card(campaign: Campaign, presenter: Season2Presenter, id: str) -> Context | None:
    view, words = presenter.view, presenter.words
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


def _place(campaign: Campaign, presenter: Season2Presenter, id: str) -> Context | None:
    view, words = presenter.view, presenter.words
    world = view.world
    if id not in world.population:
        return None
    found = odds_for(campaign, presenter)
    on_table = view if view.prompt else None
    pieces = board.pieces_by_place(world, on_table)[id]
    terms = [kind for kind, places in view.pieces.items() if on_table and id in places]
    infections = [c for c in world.cards if CARDS[c].kind == "infection" and CARDS[c].place == id]
    unknown = Unknown(world)
    as_printed = bool(on_table and not view.tracking)  # a practice game plays with the guesses
    return {
        "title": words.place(id),
        "place": PLACES[id],
        "colour": PLACES[id].colour or "haven",
        "population": "?" if unknown.population(id) and not as_printed else world.population[id],
        "on_grid": id in world.grid,
        "links_known": as_printed or not unknown.grid,
        "cards_known": as_printed or not unknown.place_cards,
        "neighbours": [words.place(each) for each in world.neighbours(id)],
        "pieces": [(maps.symbol(piece.shape), piece.label) for piece in pieces],
        "stickers": [sticker_face(term) for term in terms + board.marks_by_place(world)[id]],
        "recons": [(site, term_name(site.colour)) for site in world.recons if site.place == id],
        "infections": sum(card not in world.stored_cards for card in infections),
        "risk": found and found.in_detail(id),
        "discarded": sum(card in view.infection_discard for card in infections),
    }


def _character(campaign: Campaign, presenter: Season2Presenter, id: str) -> Context | None:
    view, words = presenter.view, presenter.words
    character = view.world.character(id)
    if character is None:
        return None
    return {
        "title": words.character(id),
        "character": words.characters[id],
        "home": crew.home(view.world, words, character),
        "stickers": [sticker_face(each) for each in dict.fromkeys(character.stickers)],
        "track": crew.track(view.world, character),
    }


def _pile(campaign: Campaign, presenter: Season2Presenter, name: str) -> Context | None:
    view = presenter.view
    stores = [
        section(presenter, term_name(feature.id), stored(view.world))
        for feature, stored in view.world.in_force.having(Feature.stored)
    ]
    if name == "player":
        return player_piles(presenter, *stores)
    aside = (
        [section(presenter, _("Game End area"), view.game_end_area)] if view.game_end_area else []
    )
    return infection_piles(presenter, *aside, *stores) if name == "infection" else None


SUBJECTS: dict[str, Callable[[Campaign, Season2Presenter, str], Context | None]] = {
    "term": _term,
    "card": _card,
    "place": _place,
    "character": _character,
    "pile": _pile,
    "risk": _risk,
}
