"""The night sheet: the set-up on the front, and on the back what “Game over” will ask."""

from dataclasses import dataclass, field
from itertools import zip_longest
from math import ceil

from django.utils.text import capfirst

from campaign.models import Campaign
from campaign.reports.options import Options
from rules.season2 import World
from rules.season2.catalogue import CARDS
from rules.season2.records import Item, ledgers, production_cards
from rules.season2.unknown import PRODUCTION, Unknown

from ..browsing import crew
from ..components import sticker_face
from ..record import menu
from ..storage import snapshots
from ..tracker.forms import ResultForm, endings, places_in_order
from ..wording import Words, term_name
from . import sheets

PLACE_COLUMNS = 4
_SPARE_ROWS = 2  # for places that come out of the fog tonight
_FEW_PLACES = 30  # up to which there is more room to write


@dataclass(frozen=True)
class Question:
    """With nothing to tick, it is answered in writing."""

    topic: str
    title: str
    ticks: list[str] = field(default_factory=list)
    tracks: list[list[bool]] = field(default_factory=list)  # rows of boxes, true where used up


def context(campaign: Campaign, options: Options) -> dict[str, object]:
    front = sheets.set_up(campaign, options)
    if not front:
        return front
    view, words = snapshots.view_of(campaign), Words(campaign)
    world, form = view.world, ResultForm(view=view, words=words)
    common, rare = menu.choices(campaign, world, back="")
    places = [words.place(id) for id in places_in_order(world, words)]
    height = ceil((len(places) + _SPARE_ROWS) / PLACE_COLUMNS)
    rows = places + [""] * (height * PLACE_COLUMNS - len(places))
    living = [each for each in crew.members(world, words) if not each.fate]
    questions = (_question(each, world, words) for each in common)
    return front | {
        "roomy": len(places) <= _FEW_PLACES,
        "crew": list(zip_longest(living[::2], living[1::2])),
        "questions": [each for each in questions if each],
        "rare": [each.title for each in rare],
        "endings": [label for _id, label in endings(world)],
        "kinds": [(term_name(kind), sticker_face(kind).icon) for kind in form.kinds],
        "places": [rows[at : at + height] for at in range(0, len(rows), height)],
    }


def _question(choice: menu.Choice, world: World, words: Words) -> Question | None:
    """None once there is nothing left to tick."""
    topic, title = choice.topic, choice.title
    unknown = Unknown(world).any_of(topic)
    if topic == PRODUCTION:
        cards = (card for card in production_cards(world) if card in world.cards)
        used = ((CARDS[card].boxes, 0 if unknown else world.crossed.get(card, 0)) for card in cards)
        return Question(topic, title, tracks=[_track(*each) for each in used])
    ledger = next((each for each in ledgers(world) if each.id == topic), None)
    if ledger is None:
        return Question(topic, title)
    if ledger.most:
        spent = 0 if unknown else len(ledger.held(world))
        return Question(topic, title, tracks=[_track(ledger.most, spent)])
    items = ledger.items(world) if unknown else ledger.remaining(world)
    if any(item.card for item in items):  # far too many to list
        return Question(topic, title)
    return Question(topic, title, ticks=_labels(items, words)) if items or unknown else None


def _track(boxes: int, used: int) -> list[bool]:
    return [box < used for box in range(boxes)]


def _labels(items: list[Item], words: Words) -> list[str]:
    def label(item: Item) -> str:
        place, term = item.place and words.place(item.place), item.term and term_name(item.term)
        return f"{place} ({term})" if place and term else place or str(capfirst(term))

    labels = [label(item) for item in items]
    return sorted(labels, key=str.casefold) if any(item.place for item in items) else labels
