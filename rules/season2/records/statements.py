"""Differences between two worlds as sentences for the log."""

from collections.abc import Iterator
from itertools import zip_longest

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import CARDS, CONTENTS
from ..grid import JOINED
from ..hooks import FEATURES
from ..unsealing import OPENED, RETIRED
from ..world import World
from . import cards, crew, places
from .amending import STRUCK, WAS_LOST, WAS_WON
from .closing import CLOSED
from .entry import by_hand
from .ledger import COUNTED, LEDGERS
from .markings import Change, Changes, of_kind, population, words

BACK = by_hand("term-back", _("“{term}” is back."))
MARKED = by_hand("place-marked", _("{place} is marked: {term}."))
UNMARKED = by_hand("place-unmarked", _("{place} is no longer marked: {term}."))
STORED = by_hand("stored", _("{card} is kept here: {term}."))
UNSTORED = by_hand("unstored", _("{card} is no longer kept here: {term}."))
SCRATCHED_AT = by_hand("scratched-at", _("{cause}: a box for {place} is scratched."))
UNSCRATCHED_AT = by_hand("unscratched-at", _("{cause}: a box for {place} no longer counts."))
TICKED = by_hand("ticked-off", _("{cause}: {term} is ticked off."))
UNTICKED = by_hand("not-ticked-off", _("{cause}: {term} is not ticked off after all."))
JOINED_CREW = by_hand("joined-crew", _("A character joined the crew: {term}."))
LEFT_CREW = by_hand("left-crew", _("A character has not joined the crew after all: {term}."))


def statements(changes: Changes, after: World) -> list[Fact]:
    """What an opening brings is not spelled out, nor what goes with a character or a place."""
    opened = {key.split()[1]: new for key, (_old, new) in of_kind(changes, "opened").items()}
    told = [
        phrase(sealed=ids)
        for phrase, wanted in ((OPENED, True), (CLOSED, None))
        if (ids := tuple(id for id in CONTENTS if id in opened and opened[id] is wanted))
    ]
    for key, change in changes.items():
        told += _statements(key.split(), change, after)
    return told


def with_openings_joined(facts: list[Fact]) -> list[Fact]:
    """All that was opened comes first, in one sentence."""
    each = [fact.params["sealed"] for fact in facts if fact.code == OPENED.code]
    ids = tuple(id for one in each for id in (one if isinstance(one, tuple) else (one,)))
    rest = [fact for fact in facts if fact.code != OPENED.code]
    return [OPENED(sealed=tuple(map(str, ids))), *rest] if ids else rest


def _statements(key: list[str], change: Change, after: World) -> Iterator[Fact]:
    old, new = change
    match key:
        case ["retired", term] if new or term in after.known:
            yield (RETIRED if new else BACK)(term=term)
        case ["link" | "struck" as kind, a, b, _kind]:
            drawn = bool(new) == (kind == "link")
            yield (places.LINKED if drawn else places.UNLINKED)(place=a, to=b)
        case ["population", place] if place in after.population:
            before, number = population(place, old), population(place, new)
            yield places.POPULATION(place=place, number=number, before=before)
        case ["mark", place, term] if place in after.population:
            yield (MARKED if new else UNMARKED)(place=place, term=term)
        case ["grid", place]:
            yield JOINED(place=place) if new else places.LEFT_GRID(places=(place,))
        case ["destroyed", card]:
            yield (cards.DESTROYED if new else cards.RESTORED)(card=card)
        case ["stuck", card]:
            yield (cards.STUCK if new else cards.UNSTUCK)(term=str(new or old), card=card)
        case ["crossed", card]:
            yield cards.CROSSED(card=card, number=new or 0, boxes=CARDS[card].boxes)
        case ["stored", card]:
            yield (STORED if new else UNSTORED)(card=card, term=str(new or old))
        case ["count", id]:
            yield COUNTED(term=LEDGERS[id].term, number=new or 0, before=old or 0)
        case ["tick", id, _item]:
            cause, (place, term) = LEDGERS[id].term, str(new or old).split("/")
            if place:
                yield (SCRATCHED_AT if new else UNSCRATCHED_AT)(cause=cause, place=place)
            else:
                yield (TICKED if new else UNTICKED)(cause=cause, term=term)
        case ["character", who] if old and new:
            yield crew.JOB(who=who, term=new, cause=old)
        case ["character", _who]:
            yield (JOINED_CREW if new else LEFT_CREW)(term=str(new or old))
        case ["home", who] if old and new:
            yield crew.HOME(who=who, place=new)
        case ["exposure", who] if after.character(who):
            for number, (was, box) in enumerate(zip_longest(words(old), words(new)), 1):
                if was != box:
                    yield (crew.SCRATCHED[box] if box else crew.UNSCRATCHED)(who=who, number=number)
        case ["sticker", who, term] if after.character(who):
            gained = {"scar": crew.SCARRED, "job": crew.UNCOVERED}.get(FEATURES[term].kind)
            yield ((gained or crew.GAINED) if new else crew.REMOVED)(who=who, term=term)
        case ["fate", who] if after.character(who):
            yield {"died": crew.DIED_SOMEWHERE, "lost": crew.LOST}.get(str(new), crew.ALIVE)(
                who=who
            )
        case ["result", month, attempt]:
            result = WAS_WON if "won" in words(new) else WAS_LOST if new else STRUCK
            yield result(month=month, number=int(attempt))
