"""The pad: a button for each city, and what is known of the decks."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile
from typing import Any

from django.utils.text import slugify
from django.utils.translation import gettext as _

from campaign.models import Campaign
from campaign.table.odds import percent
from campaign.timeline import reader
from campaign.wording import news
from rules import season2
from rules.kernel.prompts import Question
from rules.season2 import INCIDENT_LIMIT, View, tracker
from rules.season2.catalogue import PLACES
from rules.season2.terms import OUT_OF_CARDS
from rules.season2.unknown import Unknown

from ..table.odds import PlagueOdds
from ..wording import Words, game_title
from . import sheets
from .names import entry_name, is_a_draw, kind_name

LOG_ENTRIES = 10
LATEST_TAPS = 4
_COLUMNS = ((12, 3), (28, 4))  # up to so many cities, so many columns
_MOST_COLUMNS = 5


@dataclass(frozen=True, slots=True)
class Key:
    kind: str
    name: str
    colour: str
    odds: str
    on_top: int  # copies among the cards that are known to be on top
    supplies: int


def context(campaign: Campaign, view: View) -> dict[str, Any]:
    words, tracking, game = Words(campaign), view.tracking, reader.running_game(campaign)
    assert tracking is not None
    asked = view.prompt.text if isinstance(view.prompt, Question) else view.revealing
    entries = campaign.entries.filter(game=view.world.games_begun, undone=False).defer("position")
    latest = list(entries.exclude(previous=None).reverse()[:LOG_ENTRIES])
    facts = (fact for entry in reversed(latest) for fact in reader.facts_of(entry))
    taps = [entry for entry in latest if entry.command and entry.command != "start-tracking"]
    taps = list(takewhile(is_a_draw, taps)) or taps[:1]
    return {
        "campaign": campaign,
        "view": view,
        "tracking": tracking,
        "title": game_title(view.month, game.attempt if game else 1),
        "asked": words.say(asked) if asked else "",
        "latest": [entry_name(words, entry) for entry in reversed(taps[:LATEST_TAPS])],
        "log": news.by_turn(facts, words),
        "objectives": [(each, words.term(each.id)) for each in view.objectives],
        "lost": tracking.lost and words.term(tracking.lost),
        "out_of_cards": tracking.lost == OUT_OF_CARDS,
        "unconfirmed": [(place, words.place(place)) for place in tracking.unconfirmed],
        **(_decks(campaign, view, tracking, words) if tracking.depth == "decks" else {}),
        **sheets.context(view, tracking, words),
    }


def _decks(
    campaign: Campaign, view: View, tracking: tracker.Tracking, words: Words
) -> dict[str, Any]:
    found = season2.risk(view, cubes_known=tracking.cubes_known, players=1)
    odds = PlagueOdds(found, words)
    layers = [layer.candidates for layer in view.infection_deck]
    on_top = Counter(map(tracker.kind_of, layers[0] if len(layers) > 1 else ()))

    def key(kind: str) -> Key:
        shown = campaign.show_risk and kind in found.cities
        return Key(
            kind,
            kind_name(words, kind),
            PLACES[kind].colour if kind in PLACES else "",
            _short(odds.feared(kind)[0]) if shown else "",
            on_top[kind],
            view.supplies.get(kind, 0),
        )

    first = tracking.first_kinds or tracking.kinds  # which a game of format 1 did not note
    return {
        "keys": sorted(map(key, first), key=lambda each: (not each.colour, slugify(each.name))),
        "later_keys": [key(kind) for kind in tracking.kinds if kind not in first],
        "columns": next((n for most, n in _COLUMNS if len(first) <= most), _MOST_COLUMNS),
        "turns_left": found.turns_left,
        "epidemic": percent(found.epidemic_in_draw.one) if campaign.show_risk and view.turn else "",
        "estimated": Unknown(view.world).player_deck,
        "rate": view.rate,
        "incident_limit": INCIDENT_LIMIT,
        "layers": [(len(cards), _tally(words, cards)) for cards in layers],
        "discards": _tally(words, view.infection_discard),
    }


def _short(chance: Fraction) -> str:
    """As `percent`, for a small button."""
    whole = round(chance * 100)
    if 0 < chance < 1 and whole in (0, 100):
        return (">" if whole else "<") + _("%(number)d%%") % {"number": min(max(whole, 1), 99)}
    return percent(chance)


def _tally(words: Words, cards: Iterable[str]) -> str:
    """A count at the start of a line would seem to belong to the next city."""
    return ", ".join(words.tally(sorted(cards, key=words.card))).replace(" ×", "\N{NBSP}×")
