"""Events into passages, with the group's own names and what the story remembers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaign.wording import listing
from rules.season2 import PROLOGUE, STARTING_HAVENS, YEAR, World
from rules.season2.catalogue import MONTHS, PLACES
from rules.season2.terms import Feature
from rules.season2.unknown import Unknown

from ..wording import Words, term_name
from .events import CITY_LOST, DIED, Event, discoveries
from .texts import Picker, in_language


@dataclass(frozen=True)
class Passage:
    trigger: str
    revision: int
    game: int
    month: str  # empty if it is not known when it happened
    title: str
    paragraphs: list[str]
    is_ending: bool

    @property
    def when(self) -> str:
        return term_name(self.month) if self.month else _("Written up afterwards")


def narrate(
    events: Sequence[Event], now: World, words: Words, picker: Picker | None = None
) -> list[Passage]:
    """A passage depends on those before it and never on later ones, so it stays as it was read."""
    picker, passages = picker or Picker(), []
    scoring = {feature.id for feature, _hook in now.in_force.having(Feature.score)}
    since = 0
    for at, event in enumerate(events):
        # The ending goes by the present score, which a late correction may have changed.
        is_ending = event.trigger in scoring
        world = now if is_ending else event.change.world
        values = _names(event, world, now, words, at)
        flags = {*event.flags, *discoveries(world)}
        month = _month_of(event)
        if event.kind == "briefing":
            values["crates"] = str(MONTHS[month].stockpile)
            flags.update(_last_month(month, now))
            if not event.recalled:
                values |= _memories(events[since:at], world, now, words)
            since = at
        if len(event.places) == 1:
            flags.add("one-place")
        if is_ending:
            flags.update(_score(now))
        known = None if event.recalled and not is_ending else flags
        if variant := picker.pick(event.trigger, known, values):
            dated = not event.recalled or event.kind == "briefing" or is_ending
            passages.append(
                Passage(
                    event.trigger,
                    event.change.revision,
                    event.change.game,
                    month if dated else "",
                    in_language(variant.title),
                    [words.inflect(each) for each in picker.paragraphs(variant, known, values)],
                    is_ending,
                )
            )
    return sorted(passages, key=lambda passage: passage.is_ending)


def _month_of(event: Event) -> str:
    """Its own, or that of the latest orders."""
    if event.result:
        return event.result.month
    read = [event.trigger] if event.kind == "briefing" else discoveries(event.change.world)
    return next((month for month in reversed(YEAR) if f"{month}-briefing" in read), PROLOGUE)


def _names(event: Event, world: World, now: World, words: Words, turn: int) -> dict[str, str]:
    """Only what is known is among them, and a text that needs more is passed over."""
    unknown = Unknown(world)
    values = {id.removeprefix("haven-"): words.place(id) for id in STARTING_HAVENS}
    living = [c.id for c in world.living if now.character(c.id) and not unknown.card(c)]
    named = [words.character(id) for id in living if _is_named(id, words)]
    values["hand"] = named[turn % len(named)] if named and not event.recalled else _("Cook")
    if len(named) == len(world.characters) > 1 and not event.recalled:
        values["crew"] = listing(named)
    if fallen := [words.character(each.id) for each in world.characters if each.fate]:
        values["fallen"] = listing(fallen)
    if event.result:
        values["month"] = term_name(event.result.month)
    if event.places:
        values["places"] = listing(map(words.place, event.places))
    if character := now.character(event.who):
        values["who"] = words.character(character.id)
        if character.died_at:
            values["place"] = words.place(character.died_at)
        if not Unknown(now).home(character):
            values["home"] = words.place(character.home)
    return values


def _is_named(id: str, words: Words) -> bool:
    return id in words.characters and bool(words.characters[id].name)


def _last_month(month: str, now: World) -> Iterator[str]:
    last = dict(zip(YEAR[1:], YEAR, strict=False)).get(month)
    if results := [row.won for row in now.calendar if row.month == last]:
        yield "last-month-won" if any(results) else "last-month-lost"


def _memories(lately: Sequence[Event], world: World, now: World, words: Words) -> dict[str, str]:
    """Of the month just ended. `lately` begins with that month's own passage."""
    values, living = {}, {each.id for each in world.living}
    for event in (each for each in lately if not each.recalled):
        if event.trigger == DIED:
            values["dead"] = words.character(event.who)
        elif event.kind == "scar" and event.who in living:
            values["scarred"] = words.character(event.who)
        elif event.trigger == CITY_LOST:
            for place in event.places:
                if not world.population.get(place):
                    values["emptied"] = words.place(place)
    if not lately or lately[0].kind != "briefing" or lately[0].recalled:
        return values
    then = lately[0].change.world
    if Unknown(then).topics:
        return values
    for each in world.living:
        if not then.character(each.id) and now.character(each.id) and _is_named(each.id, words):
            values["newcomer"] = words.character(each.id)
    # The month's own set-up may just have brought a city in, and nothing has come from there yet.
    arrived = (place for place in world.grid if PLACES[place].region in then.regions)
    for place in sorted(arrived, key=world.population.__getitem__):
        if PLACES[place].haven or not world.population[place] or place not in now.grid:
            continue
        if place not in then.grid:
            values["joined"] = words.place(place)
        elif world.population[place] > then.population[place] > 0:
            values["grown"] = words.place(place)
    return values


def _score(world: World) -> Iterator[str]:
    unknown = Unknown(world)
    yield from (line.code for line, _points in world.in_force.gather(Feature.score, world))
    for fact in world.in_force.gather(Feature.status, world):
        if fact.code == "ending-band" and not unknown.fact(fact):
            yield f"ending-{fact.params['number']}"
    if not any(map(unknown.card, world.characters)):
        yield "all-known"
