"""Making the change between two worlds again, in a third, through entries by hand."""

from collections.abc import Iterator
from typing import get_args

from ...kernel.errors import IllegalMoveError
from .. import unknown
from ..catalogue import CARDS, CONTENTS, LEGACY_DECK, PLACES
from ..hooks import FEATURES
from ..spending import CardUpgrade
from ..state import State
from ..world import Character, World
from .cards import SetCardSticker, SetCrossed, production_cards
from .crew import ChangeStickers, SetExposure, SetFate, SetHome, SetJob
from .entry import HandEntry
from .lasting import open_for_good
from .ledger import Part, SetCount, Tick, all_ledgers
from .openings import Close, ReadUpTo, cards_read
from .places import SetLink, SetPopulations

PARTS: tuple[Part, ...] = get_args(Part)


def reenter(s: State, before: World, after: World, parts: tuple[Part, ...] = PARTS) -> None:
    """Whatever rests on something that `s` lacks is left out. The calendar is not touched."""
    if before == after:
        return
    start = s.world
    before = _with_jobs_and_homes(s, before, after)
    if "opened" in parts:
        for id in _opened(before, after):
            open_for_good(s, id, forced=CONTENTS[id].gift in after.destroyed and "cards" in parts)
    # One part can make room for another: a link brings a card, whose search brings a haven.
    for _round in range(3):
        for part in PARTS:
            if part in parts:
                for entry in _entries(s, start, before, after, part):
                    _try(s, entry)


def reenter_corrections(s: State, before: World, after: World) -> None:
    """All of a change that was made by hand, including what it ticked off while catching up."""
    reenter(s, before, after)
    for name in unknown.LISTS:
        was, now = before.listed(name), after.listed(name)
        if was != now:
            kept = [item for item in s.world.listed(name) if item in now or item not in was]
            new = [item for item in now if item not in (*was, *kept)]
            s.world = s.world.with_list(name, (*kept, *new))


def _try(s: State, entry: HandEntry) -> None:
    world, told = s.world, len(s.told)
    try:
        entry.enter(s)
    except IllegalMoveError:
        s.world = world
        del s.told[told:]


def _opened(before: World, after: World) -> list[str]:
    """What opens others comes before them. A legacy card is read after all those above it."""
    new = [id for id in after.opened if id not in before.opened]
    deck = [card.id for card in LEGACY_DECK]
    first = next((deck.index(id) for id in new if id in deck), 0)
    return deck[:first] + new


def _with_jobs_and_homes(s: State, before: World, after: World) -> World:
    """No game changes these, so they are entered whatever the parts. Gives `before` with them."""
    apart, told = State(world=before), len(s.told)
    for old, new in zip(before.characters, after.characters, strict=False):
        entries: list[HandEntry] = [SetJob(new.id, new.job)] if new.job != old.job else []
        for entry in entries + ([SetHome(new.id, new.home)] if new.home != old.home else []):
            _try(apart, entry)
            _try(s, entry)
    del s.told[told:]
    return apart.world


def _tally(start: int, before: int, after: int, most: int) -> int:
    """Boxes that were crossed off are added to those that are there. A lower count is a limit."""
    return min(most, start + after - before) if after > before else min(start, after)


def _entries(
    s: State, start: World, before: World, after: World, part: Part
) -> Iterator[HandEntry]:
    if part == "map":
        yield from (SetLink(link) for link in after.links if link not in before.links)
        yield from (SetLink(link, drawn=False) for link in before.links if link not in after.links)
        for place, number in after.population.items():
            if number != before.population.get(place, PLACES[place].population):
                yield SetPopulations({place: number})
    if part == "cards":
        for card in production_cards(after):
            there, old, new = (each.crossed.get(card, 0) for each in (start, before, after))
            if old != new:
                yield SetCrossed(card, _tally(there, old, new, CARDS[card].boxes))
    if part == "purchases":
        for card, id in (before.stuck | after.stuck).items():
            sticker = after.stuck.get(card, "")
            if sticker != before.stuck.get(card) and isinstance(FEATURES[id], CardUpgrade):
                yield SetCardSticker(card, sticker)
    for each in after.characters:
        yield from _character_entries(s.world, before, after, each, part)
    yield from _ledger_entries(s, start, before, after, part)
    if part == "opened":
        read = cards_read(after)
        if len(read) < min(len(cards_read(before)), len(cards_read(s.world))):
            yield ReadUpTo(read[-1] if read else "")
        yield from (Close(id) for id in reversed(before.opened) if id not in after.opened)


def _ledger_entries(
    s: State, start: World, before: World, after: World, part: Part
) -> Iterator[HandEntry]:
    for ledger in all_ledgers():
        if ledger.part != part:
            continue
        there, old, new = (ledger.held(each) for each in (start, before, after))
        if not ledger.most:
            yield from (Tick(ledger.id, item) for item in new if item not in old)
            # A marker that a population has just brought with it may have been taken off since.
            brought = [item for item in ledger.held(s.world) if item not in there]
            for item in (*old, *brought) if part == "map" else old:
                if item not in new:
                    yield Tick(ledger.id, item, on=False)
        elif len(old) != len(new):
            yield SetCount(ledger.id, _tally(len(there), len(old), len(new), ledger.most))


def _character_entries(
    world: World, before: World, after: World, new: Character, part: Part
) -> Iterator[HandEntry]:
    # By job: someone who joined in between may have another id the second time.
    ours = next((each for each in world.characters if each.job == new.job), None)
    if ours is None:
        return
    old = before.character(new.id)
    if part == "opened" and old is None:
        yield SetHome(ours.id, new.home)
    old = old or Character(new.id, new.job, new.home, (new.job,))
    gained = [id for id in new.stickers if id not in old.stickers]
    scars = tuple(id for id in gained if FEATURES[id].kind == "scar")
    if part == "scratched":
        if new.scratched != old.scratched:
            yield SetExposure(ours.id, new.scratched)
        lost = [id for id in old.stickers if id not in new.stickers]
        mistakes = tuple(id for id in lost if after.stickers.count(id) > before.stickers.count(id))
        covered = tuple(id for id in lost if id not in mistakes)
        yield ChangeStickers(ours.id, scars, covered, mistakes)
        if (new.fate, new.died_at) != (old.fate, old.died_at):
            yield SetFate(ours.id, new.fate, new.died_at if new.died_at in world.population else "")
    if part == "purchases":
        yield from (ChangeStickers(ours.id, (id,)) for id in gained if id not in scars)
