"""What the story tells of, found by comparing each world of the timeline with the one before.

So a thing is told alike whether it was played on screen or recorded by hand.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, replace

from rules.kernel.facts import Fact
from rules.season2 import DISCOVERED, Played, World
from rules.season2.catalogue import CONTENTS, PLACES
from rules.season2.records import TAG_PREFIX
from rules.season2.terms import FEATURES, FORCED, GREW, LOST, OPENED, WON
from rules.season2.unknown import Unknown

from ..record.entered import RESTORE, TAKE_BACK, VOID
from .texts import variants

OPENING, DIED, GONE, CITY_LOST = "opening", "died", "gone", "city-lost"


@dataclass(frozen=True)
class Change:
    """An entry that made a new world."""

    revision: int
    game: int
    command: str
    facts: list[Fact]
    world: World

    def of(self, *codes: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.code in codes]


@dataclass(frozen=True)
class Event:
    trigger: str
    change: Change
    who: str = ""
    places: tuple[str, ...] = ()
    result: Played | None = None
    flags: tuple[str, ...] = ()
    recalled: bool = False  # entered while catching up, so when and how it happened is unknown

    @property
    def kind(self) -> str:
        return FEATURES[self.trigger].kind if self.trigger in FEATURES else ""


def discoveries(world: World) -> list[str]:
    """All that is open or has been come across, in order."""
    opened = (each for id in world.opened for each in (id, *CONTENTS[id].notes))
    return list(dict.fromkeys((*opened, *world.listed(DISCOVERED), *world.rules)))


def between(before: World, change: Change) -> list[Event]:
    if change.command in (VOID, RESTORE, TAKE_BACK):  # they bring back only what was told before
        return []
    catching_up = before.catching_up or change.world.catching_up
    found = [*_discovered(before, change), *_crew(before, change), *_cities(before, change)]
    if catching_up:
        found = [replace(event, recalled=True) for event in found]
    opening = _begun(change.world) and not _begun(before)
    return [
        *([Event(OPENING, change, recalled=catching_up)] if opening else []),
        *_result(change),
        *found,
    ]


def _begun(world: World) -> bool:
    return bool(world.games_begun or world.begun)


def _by_hand(change: Change) -> bool:
    return change.command.startswith(TAG_PREFIX)


def _discovered(before: World, change: Change) -> Iterator[Event]:
    old, new = ((w.opened, w.rules, w.listed(DISCOVERED)) for w in (before, change.world))
    if old == new:
        return
    known = set(discoveries(before))
    how = {fact.params["sealed"]: "forced" for fact in change.of(FORCED.code)}
    if not _by_hand(change) or change.of("hand-reconned"):
        how |= {fact.params["sealed"]: "earned" for fact in change.of(OPENED.code)}
    who = next((str(fact.params["who"]) for fact in change.of("first-arrival")), "")
    for id in discoveries(change.world):
        if id in variants() and id not in known:
            event = Event(id, change, who, flags=(how[id],) if id in how else ())
            if event.kind != "scar":
                yield event


def _crew(before: World, change: Change) -> Iterator[Event]:
    for now in change.world.characters:
        was = before.character(now.id)
        if was is None or was == now:
            continue
        recalled = _by_hand(change) and Unknown(before).card(was)
        for id in dict.fromkeys(now.stickers):
            if id not in was.stickers and id in variants():
                yield Event(id, change, now.id, recalled=recalled)
        if now.fate and now.fate != was.fate:
            trigger = DIED if now.fate == "died" else GONE
            yield Event(trigger, change, now.id, flags=now.stickers, recalled=recalled)


def _cities(before: World, change: Change) -> Iterator[Event]:
    for place, people in change.world.population.items():
        emptied = not people and before.population.get(place) and not PLACES[place].haven
        if emptied and not Unknown(change.world).population(place):
            yield Event(
                CITY_LOST, change, places=(place,), recalled=Unknown(before).population(place)
            )


def _result(change: Change) -> Iterator[Event]:
    """Only of a game that was closed here. Of one that was typed in, no story is known."""
    for fact in change.of(WON.code, LOST.code):
        row = change.world.calendar[-1]
        trigger = "won" if row.won else "lost" if row.attempt == 1 else "lost-again"
        yield Event(trigger, change, result=row, flags=(row.month, str(fact.params["term"])))


def standing(changes: Iterable[Change], games: Set[int]) -> list[Event]:
    """In order, less what was voided, taken back or corrected. `games` are those that count."""
    latest: dict[tuple[object, ...], Event] = {}
    resettled, covered = Counter[str](), set()
    now: World | None = None
    for change in changes:
        for event in between(now, change) if now else []:
            times = sum(resettled[place] for place in event.places)
            subject = event.who if event.trigger in (DIED, GONE) or event.kind == "scar" else ""
            key = (event.trigger, subject, event.places, event.result, times)
            latest.pop(key, None)
            latest[key] = event
        if change.game in games:
            grown = change.of(GREW.code)
            resettled.update(str(f.params["place"]) for f in grown if not f.params["before"])
            covered |= {(f.params["who"], f.params["term"]) for f in change.of("covered")}
        now = change.world
    if now is None:
        return []
    discovered = set(discoveries(now))

    def holds(event: Event, times: object) -> bool:
        character = now.character(event.who)
        if event.result:
            return _outcome(event.result) in map(_outcome, now.calendar)
        if event.places:
            (place,) = event.places
            return now.population.get(place) == 0 or resettled[place] != times
        if event.trigger in (DIED, GONE):
            return bool(character and character.fate == {DIED: "died", GONE: "lost"}[event.trigger])
        if event.kind == "scar":
            kept = character and event.trigger in character.stickers
            return bool(kept) or (event.who, event.trigger) in covered
        return _begun(now) if event.trigger == OPENING else event.trigger in discovered

    return _merged(event for key, event in latest.items() if holds(event, key[-1]))


def _outcome(row: Played) -> tuple[object, ...]:
    return row.game, row.month, row.attempt, row.won


def _merged(events: Iterable[Event]) -> list[Event]:
    """Cities that are lost together are told together."""
    merged: list[Event] = []
    for event in events:
        if event.places and merged and merged[-1].places and merged[-1].change is event.change:
            merged[-1] = replace(merged[-1], places=merged[-1].places + event.places)
        else:
            merged.append(event)
    return merged
