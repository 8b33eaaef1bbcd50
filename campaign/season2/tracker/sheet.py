"""What the table page shows of a tracked game."""

from typing import Any

from campaign.table.draft import spell_out
from rules.kernel.prompts import Draw, Question
from rules.season2 import INFECTION_RATES, View
from rules.season2.catalogue import CARDS
from rules.season2.tracker import Drawn, SetUp

from ..browsing import crew
from ..components import card_face, grouped, sticker_face
from ..table.chance import likeliest_first
from ..table.presenter import Season2Presenter
from ..wording import Words

RATES = tuple(enumerate(INFECTION_RATES))


def context(presenter: Season2Presenter, question: Question) -> dict[str, Any]:
    view, words, tracking = presenter.view, presenter.words, presenter.view.tracking
    if tracking is None or view.result:
        return {}
    if tracking.set_up:
        return {"set_up": tracking.set_up, **_set_up(presenter, tracking.set_up)}
    if isinstance(view.prompt, Draw):
        outcomes = likeliest_first(view, words, view.prompt)
        if not view.turn:  # nine cards in a row, with odds much alike: the buttons stay in place
            outcomes.sort(key=lambda outcome: outcome.face.title)
        return {"outcomes": outcomes}
    if not view.at_rest:
        return {}
    draws = [a for a in question.answers if a.verb == Drawn.id and not a.card]
    return {
        "following": True,
        "draws": [(answer.count, spell_out(answer)) for answer in draws],
        "events": [
            (words.card(answer.card), answer.count, spell_out(answer))
            for answer in question.answers
            if answer.card
        ],
    }


def _set_up(presenter: Season2Presenter, set_up: SetUp) -> dict[str, Any]:
    view, words, world = presenter.view, presenter.words, presenter.view.world
    return {
        "step_stickers": {
            f"step{step}": [sticker_face(id) for id in ids] for step, ids in set_up.stickers.items()
        },
        "standing": [
            (sticker_face(kind).title, [words.place(place) for place in places])
            for kind, places in view.pieces.items()
        ],
        "set_aside": presenter.pile((*view.infection_discard, *view.player_discard)),
        "in_the_area": presenter.pile(view.game_end_area),
        "turning_points": [
            sticker_face(f.id) for f in world.in_force.features if f.kind == "turning-point"
        ],
        "rationed": presenter.pile(set_up.events),
        "always_in": presenter.pile(set_up.always_in),
        "homes": [
            (words.character(each.id), crew.home(world, words, each)) for each in world.living
        ],
    }


def infection_cards(view: View, words: Words) -> list[dict[str, Any]]:
    """Every infection card by where the record has it, with one entry for equal copies."""
    in_deck = tuple(dict.fromkeys(c for layer in view.infection_deck for c in layer.candidates))
    stored = tuple(card for card in view.world.stored_cards if CARDS[card].for_infection_deck)
    sections = []
    for where, cards in (
        ("discards", view.infection_discard),
        ("deck", in_deck),
        ("area", view.game_end_area),
        ("stored", stored),
    ):
        faces = (card_face(view.world, words, copies[0]) for copies in grouped(view.world, cards))
        if cards:
            sections.append({"where": where, "cards": sorted(faces, key=lambda face: face.title)})
    return sections
