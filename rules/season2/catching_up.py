"""Bringing a new campaign up to where a group's own box stands.

The calendar comes first, and opens nothing. `CatchUp` then reads the legacy deck and opens what
the group has opened. All else stays on a list of what is unknown, until it is entered by hand or
taken to be as printed.
"""

from collections.abc import Iterable

from msgspec import Struct

from ..kernel.errors import IllegalMoveError
from ..kernel.facts import gettext_noop as _
from .calendar import MAX_RATIONING, NEXT_MONTH, SECOND_ATTEMPT, YEAR, YEAR_OVER, next_game
from .catalogue import CARDS, CONTENTS, STARTING_HAVENS, Ids
from .characters import CreateCharacter, Job, open_jobs
from .game_end import TurningPoint
from .hooks import FEATURES
from .phrases import phrase
from .records import AddResults, Result, SetHome, Tick, cards_due, ledgers
from .records.cards import set_destroyed
from .records.entry import CONSEQUENCES
from .records.lasting import open_for_good
from .records.places import link_kinds
from .records.standard import TurningPoints
from .refusals import known, within
from .state import State, Step
from .unknown import (
    CARD_STICKERS,
    CHECKED,
    HOMES,
    HOMES_TOLD,
    LINKS,
    POPULATIONS,
    PRODUCTION,
    Unknown,
)
from .unsealing import OPENED
from .world import OPENINGS, PROLOGUE, STARTING_RATIONING, STILL_UNKNOWN, GameResult, World

__all__ = [
    "PACKAGES",
    "AssumeAsPrinted",
    "BeginCatchUp",
    "CatchUp",
    "Check",
    "Preview",
    "Progress",
    "SayOpened",
    "TellHomes",
    "WriteCalendar",
    "checklist",
    "homes_to_tell",
    "one_use_events",
    "preview",
    "results_of",
    "said_opened",
    "unknown",
]

_SAID, _LAST_GAME = "said-opened", "caught-up-after"

PACKAGES = tuple(id for id, contents in CONTENTS.items() if contents.kind == "package")

# Sealed features add to these.
FOUND_THROUGH: dict[str, str] = {}  # what must have been open before something could be

CAUGHT_UP = phrase("caught-up", _("The log was brought up to date with the box."), "heading")
ASSUMED = phrase("assumed-as-printed", _("What was still unknown is taken to be as printed."))
ONLY_NEW = phrase("only-new", _("Only a new campaign can catch up."))
CONFIRMED = phrase(
    "caught-up-already", _("The calendar is confirmed already. Amend it from the record instead.")
)
NO_PROLOGUE = phrase("prologue-too-late", _("A prologue cannot follow the start of the year."))
NEEDS_PACKAGE = phrase(
    "needs-package", _("{sealed} is opened by a package. Tick that package, or check the label.")
)


class Progress(Struct, frozen=True, omit_defaults=True):
    """What a group did in play. All that the legacy deck does follows from its calendar."""

    earned: Ids = ()  # packages that no legacy card had to force
    doors: Ids = ()
    used: Ids = ()  # earned packages whose one-use event is gone
    set_off: Ids = ()  # turning points


class Preview(Struct, frozen=True):
    last_card: str  # empty if none is read
    forced: dict[str, str]  # each package that is forced unless it was earned, and by which card
    turning_points: Ids
    likely: Progress


def unknown(world: World) -> Ids:
    return world.listed(STILL_UNKNOWN)


def checklist(world: World) -> Ids:
    """All that was ever unknown and still exists, in the order in which to enter it."""
    asked = (*unknown(world), *world.listed(CHECKED))
    return tuple(topic for topic in _topics(world) if topic in asked)


def _topics(world: World) -> Ids:
    if not world.begun:
        return (HOMES,)
    return (
        HOMES,
        *([LINKS] if link_kinds(world) else []),
        *(POPULATIONS, CARD_STICKERS, PRODUCTION),
        *(each.id for each in ledgers(world) if not each.follows_from_openings),
        *(each.id for each in world.characters),
    )


def said_opened(world: World) -> Ids:
    return world.listed(_SAID)


def homes_to_tell(world: World) -> dict[str, str]:
    """The home of each character whose job does not give one; empty where it is only a guess."""
    homes = {}
    for each in world.characters:
        job = FEATURES[each.job]
        if isinstance(job, Job) and not job.home:
            homes[each.id] = "" if Unknown(world).home(each) else each.home
    return homes


def results_of(world: World) -> tuple[Result, ...]:
    """The calendar, with rationing stated only where it does not follow from the game before."""
    results, level = [], STARTING_RATIONING
    for row in world.calendar:
        prologue = row.month == PROLOGUE
        stated = None if prologue or row.rationing == level else row.rationing
        results.append(Result(row.won, prologue, stated, row.grid_cities))
        if not prologue:
            level = next_game(row.month, row.attempt, row.rationing, won=row.won)[2]
    return tuple(results)


def one_use_events(package: str) -> Ids:
    cards = (CONTENTS[package].gift, *CONTENTS[package].discards)
    return tuple(card for card in cards if card and CARDS[card].kind == "unrationed")


def preview(world: World) -> Preview:
    """What follows from the calendar and from what the group says it has opened."""
    due, said = cards_due(world), said_opened(world)
    forced = {package: card for card in due for package in CONTENTS[card].forces}
    doors = tuple(id for id in said if id not in PACKAGES)
    # A door that only the forcing card opens shows that its package was not earned.
    late = {id for id, card in forced.items() if set(CONTENTS[card].opens) & set(doors)}
    earned = tuple(id for id in said if id in PACKAGES and id not in late)
    then = _worked_out(world, Progress(earned, doors)).world
    points = [f for f in then.known_of_kind(TurningPoint.kind) if isinstance(f, TurningPoint)]
    set_off = tuple(point.id for point in points if _was_set_off(point, then, doors))
    likely = Progress(earned, doors, set_off=set_off)
    return Preview(due[-1] if due else "", forced, tuple(point.id for point in points), likely)


def _was_set_off(point: TurningPoint, world: World, doors: Ids) -> bool:
    trial = State(world=World())
    point.turn(trial)
    if trial.world.opened:
        return trial.world.opened[0] in doors
    so_far = (world.change(calendar=world.calendar[: at + 1]) for at in range(len(world.calendar)))
    return any(point.reached(then, GameResult(then.calendar[-1].won)) for then in so_far)


def _worked_out(world: World, progress: Progress) -> State:
    known(
        set(progress.used) <= set(progress.earned) <= set(PACKAGES),
        *(id in CONTENTS and CONTENTS[id].kind == "door" for id in progress.doors),
    )
    s = State(world=world)
    packed = {door for package in PACKAGES for door in CONTENTS[package].opens}
    by_play = (*progress.earned, *(door for door in progress.doors if door not in packed))
    for card in cards_due(world):
        tested = set(CONTENTS[card].if_sealed)
        open_for_good(s, *(id for id in by_play if tested & {id, *CONTENTS[id].opens}))
        open_for_good(s, card)
        for point in progress.set_off:
            if point in CONTENTS[card].rules:
                Tick(TurningPoints.id, point).enter(s)
    known(*(point in s.world.known for point in progress.set_off))
    for id in by_play:
        open_for_good(s, *([FOUND_THROUGH[id]] if id in FOUND_THROUGH else []), id)
    tested = {id for contents in CONTENTS.values() for id in contents.if_sealed}
    for door in progress.doors:
        if door in tested and door not in s.world.opened:  # its package could never be forced
            raise IllegalMoveError(NEEDS_PACKAGE(sealed=door))
        open_for_good(s, door)
    for card in (card for package in progress.used for card in one_use_events(package)):
        set_destroyed(s, card, destroyed=True)
    for consequence in CONSEQUENCES:
        consequence(s, world)
    return s


def _with(world: World, name: str, items: Iterable[str]) -> World:
    return world.with_list(name, tuple(dict.fromkeys(items)))


def _unconfirmed(s: State) -> None:
    if not s.world.catching_up:
        raise IllegalMoveError(CONFIRMED())


class BeginCatchUp(Step, frozen=True, tag="begin-catch-up"):
    """Each starting job gets its character, whose home is a guess."""

    def run(self, s: State) -> None:
        if s.world.characters or s.world.games_begun:
            raise IllegalMoveError(ONLY_NEW())
        apart = State(world=_with(s.world, STILL_UNKNOWN, (OPENINGS, HOMES)))
        for job in open_jobs(s.world):
            CreateCharacter(job, STARTING_HAVENS[0]).run(apart)
        s.world = apart.world


class WriteCalendar(Step, frozen=True, tag="write-calendar"):
    """Replaces the whole calendar. `rationing` is the next game's, if the group states one."""

    results: tuple[Result, ...]
    rationing: int | None = None

    def run(self, s: State) -> None:
        _unconfirmed(s)
        prologues = [result.prologue for result in self.results]
        if prologues != sorted(prologues, reverse=True):
            raise IllegalMoveError(NO_PROLOGUE())
        blank = s.world.change(
            month=YEAR[0], attempt=1, rationing=STARTING_RATIONING, games_begun=0, calendar=()
        )
        apart = State(world=blank)
        AddResults(self.results).enter(apart)
        s.world = _rationed(apart.world, self.rationing)


def _rationed(world: World, level: int | None) -> World:
    return world if level is None else world.change(rationing=within(level, MAX_RATIONING))


class SayOpened(Step, frozen=True, tag="say-opened"):
    """Notes packages and doors for the preview. Nothing is opened yet."""

    ids: Ids

    def run(self, s: State) -> None:
        _unconfirmed(s)
        known(*(id in CONTENTS and CONTENTS[id].kind in ("package", "door") for id in self.ids))
        s.world = _with(s.world, _SAID, self.ids)
        preview(s.world)


class CatchUp(Step, frozen=True, tag="catch-up"):
    progress: Progress = Progress()
    rationing: int | None = None

    def run(self, s: State) -> None:
        _unconfirmed(s)
        world = _rationed(_worked_out(s.world, self.progress).world, self.rationing)
        world = _with(_with(world, _SAID, ()), _LAST_GAME, [str(world.games_begun)])
        s.world = _with(world, STILL_UNKNOWN, _topics(world))
        s.tell(CAUGHT_UP())
        for kind in ("package", "door"):
            if opened := tuple(id for id in world.opened if CONTENTS[id].kind == kind):
                s.tell(OPENED(sealed=opened))
        coming = SECOND_ATTEMPT if world.attempt == 2 else NEXT_MONTH
        s.tell(coming(month=world.month) if world.month else YEAR_OVER())


class Check(Step, frozen=True, tag="check-topics"):
    """The record matches the box in these; or, with `matches` false, may not after all."""

    topics: Ids
    matches: bool = True

    def run(self, s: State) -> None:
        world = s.world
        known(not world.catching_up, *(topic in checklist(world) for topic in self.topics))
        # Until the next game, an entry can bring to light more that has a past.
        fresh = world.listed(_LAST_GAME) == (str(world.games_begun),)
        asked = _topics(world) if fresh else checklist(world)
        checked = set(world.listed(CHECKED))
        checked = checked | set(self.topics) if self.matches else checked - set(self.topics)
        world = _with(world, CHECKED, sorted(checked))
        s.world = _with(world, STILL_UNKNOWN, (topic for topic in asked if topic not in checked))


class TellHomes(Step, frozen=True, tag="tell-homes"):
    """By character. An empty home is passed over."""

    homes: dict[str, str]

    def run(self, s: State) -> None:
        for who, home in self.homes.items():
            if home:
                SetHome(who, home).enter(s)
                s.world = _with(s.world, HOMES_TOLD, (*s.world.listed(HOMES_TOLD), who))
        if all(homes_to_tell(s.world).values()):
            Check((HOMES,)).run(s)


class AssumeAsPrinted(Step, frozen=True, tag="assume-as-printed"):
    def run(self, s: State) -> None:
        known(not s.world.catching_up)
        if left := unknown(s.world):
            world = _with(s.world, CHECKED, (*s.world.listed(CHECKED), *left))
            s.world = _with(world, STILL_UNKNOWN, ())
            s.tell(ASSUMED())
