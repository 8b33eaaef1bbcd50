"""Amending the calendar. Months, attempts and rationing are worked out again from the change."""

from collections.abc import Iterable

from msgspec import Struct, structs

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..calendar import MAX_RATIONING, YEAR, next_game
from ..catalogue import Ids
from ..characters import is_worker
from ..corrections import RATIONING
from ..hooks import Feature
from ..phrases import phrase
from ..refusals import known, within
from ..state import State
from ..world import PROLOGUE, STARTING_RATIONING, Played, World
from .entry import CONFLICT, ConflictError, HandEntry, by_hand, differs
from .openings import STILL_DUE, cards_due, cards_read

MAX_REASON = 200

WAS_WON = by_hand("was-won", _("{month}, attempt {number}, was won."))
WAS_LOST = by_hand("was-lost", _("{month}, attempt {number}, was lost."))
PROLOGUE_WON = by_hand("prologue-won", _("A prologue was won."))
PROLOGUE_LOST = by_hand("prologue-lost", _("A prologue was lost."))
STRUCK = by_hand("struck", _("{month}, attempt {number}, was struck from the calendar."))
MOVED = by_hand(
    "moved",
    _("The game of {cause}, attempt {before}, now counts as {month}, attempt {number}."),
)
RE_RATIONED = by_hand(
    "re-rationed", _("{month}, attempt {attempt}, counts at rationing {number}, not {before}.")
)
NEXT = by_hand("next", _("Next comes {month}, attempt {attempt}, at rationing level {number}."))
OVER = by_hand("over", _("That ends the year."))
SCORE = by_hand("score", _("The score is {number}, not {before}."))
BECAUSE = by_hand("reason", _("The reason: {reason}"))

BETWEEN_GAMES = phrase(
    "hand-between-games", _("That has to wait until the game under way is closed, or voided.")
)
TOO_MANY = phrase(
    "hand-too-many-games",
    _("That would leave games after the end of the year. Strike the last one out first."),
)
NO_REASON = phrase("hand-no-reason", _("Give a reason, in {number} characters at most."))
UNIT_GAINED = phrase(
    "hand-unit-gained", _("A win earns 1 more production unit. Record what you buy with it.")
)
UNIT_LOST = phrase(
    "hand-unit-lost", _("The win earned 1 production unit. What you bought with it stays.")
)
TOO_EARLY = phrase(
    "hand-read-early",
    _("You have read {card_count} from the legacy deck too early. They stay in force."),
)

Standing = tuple[str | None, int, int]  # month, attempt, rationing


class Result(Struct, frozen=True, omit_defaults=True):
    """A game as a paper calendar has it. None is unknown: rationing is then worked out."""

    won: bool
    prologue: bool = False
    rationing: int | None = None
    grid_cities: int | None = None
    characters: Ids = ()


def standing_of(world: World) -> Standing:
    return world.month, world.attempt, world.rationing


def _between_games(s: State) -> None:
    if s.agenda:
        raise IllegalMoveError(BETWEEN_GAMES())


def _row(world: World, game: int) -> Played:
    rows = [row for row in world.calendar if row.game == game]
    known(rows)
    return rows[0]


def _result(row: Played) -> Fact:
    if row.month == PROLOGUE:
        return PROLOGUE_WON() if row.won else PROLOGUE_LOST()
    return (WAS_WON if row.won else WAS_LOST)(month=row.month, number=row.attempt)


def _score(world: World) -> int:
    return sum(points for _line, points in world.in_force.gather(Feature.score, world))


def rationing_adjustments(world: World) -> dict[int | None, int]:
    """How far rationing was moved by hand before each game, and (None) since the last."""
    expected, moved = STARTING_RATIONING, dict[int | None, int]()
    for row in world.calendar:
        if row.month != PROLOGUE:
            moved[row.game] = row.rationing - expected
            expected = next_game(row.month, row.attempt, row.rationing, won=row.won)[2]
    return moved | {None: world.rationing - expected}


def _recompute(s: State, rows: Iterable[Played]) -> None:
    world, moved, calendar = s.world, rationing_adjustments(s.world), []

    def adjusted(level: int, game: int | None) -> int:
        return max(0, min(MAX_RATIONING, level + moved[game]))

    standing: Standing = (YEAR[0], 1, STARTING_RATIONING)
    for old in rows:
        if old.month == PROLOGUE:
            calendar.append(old)
            continue
        month, attempt, level = standing
        if month is None:
            raise IllegalMoveError(TOO_MANY())
        level = adjusted(level, old.game)
        calendar.append(structs.replace(old, month=month, attempt=attempt, rationing=level))
        if (month, attempt) != (old.month, old.attempt):
            s.tell(MOVED(cause=old.month, before=old.attempt, month=month, number=attempt))
        if level != old.rationing:
            s.tell(RE_RATIONED(month=month, attempt=attempt, number=level, before=old.rationing))
        standing = next_game(month, attempt, level, won=old.won)
    month, attempt, level = standing
    turn_to(s, world.change(calendar=tuple(calendar)), (month, attempt, adjusted(level, None)))


def turn_to(s: State, world: World, standing: Standing) -> None:
    before, (month, attempt, level) = s.world, standing
    s.world = world.change(month=month, attempt=attempt, rationing=level)
    if month and standing != standing_of(before):
        s.tell(NEXT(month=month, attempt=attempt, number=level))
    elif before.month and not month:
        s.tell(OVER())
    if _score(s.world) != _score(before) and not month:
        s.tell(SCORE(number=_score(s.world), before=_score(before)))


def deck_position(world: World) -> list[Fact]:
    """Where the legacy deck and the calendar disagree, between games."""
    read = len(cards_read(world))
    if (late := len(cards_due(world)) - read) > 0:
        return [STILL_DUE(card_count=late)]
    early = read - len(cards_due(world, world.month or ""))
    return [TOO_EARLY(card_count=early)] if early > 0 else []


class Amendment(HandEntry, frozen=True, tag="hand-amendment"):
    """Its facts say what changes; its warnings, what the group has to see to itself."""

    def objections(self, s: State) -> list[Fact]:
        trial = State(world=s.world)
        self.enter(trial)
        return deck_position(trial.world) if trial.told else []


class SetResult(Amendment, frozen=True, tag="hand-result"):
    game: int
    won: bool

    def enter(self, s: State) -> None:
        _between_games(s)
        old = _row(s.world, self.game)
        if old.won != self.won:
            new = structs.replace(old, won=self.won)
            s.tell(_result(new))
            _recompute(s, [new if row is old else row for row in s.world.calendar])

    def objections(self, s: State) -> list[Fact]:
        old = _row(s.world, self.game)
        if old.won == self.won or old.month == PROLOGUE:
            return []
        return [UNIT_GAINED() if self.won else UNIT_LOST(), *super().objections(s)]


class StrikeResult(Amendment, frozen=True, tag="hand-strike"):
    """Take a row out of the calendar. Nothing else in the world changes."""

    game: int

    def enter(self, s: State) -> None:
        _between_games(s)
        old = _row(s.world, self.game)
        s.tell(STRUCK(month=old.month, number=old.attempt))
        _recompute(s, [row for row in s.world.calendar if row is not old])


class AddResults(Amendment, frozen=True, tag="hand-results"):
    """Rows for the end of the calendar, with no game-end steps. `seen` is `games_begun`."""

    results: tuple[Result, ...]
    seen: int | None = None

    def enter(self, s: State) -> None:
        _between_games(s)
        world, standing = s.world, standing_of(s.world)
        if self.seen not in (None, world.games_begun):
            raise ConflictError(CONFLICT())
        for result in self.results:
            known(*(is_worker(who) or world.character(who) for who in result.characters))
            month, attempt, level = standing
            if result.prologue:
                month, attempt, level = PROLOGUE, 1, STARTING_RATIONING
            elif month is None:
                raise IllegalMoveError(TOO_MANY())
            else:
                if result.rationing is not None:
                    level = within(result.rationing, MAX_RATIONING)
                standing = next_game(month, attempt, level, won=result.won)
            game = world.games_begun + 1
            row = Played(
                game, month, attempt, level, result.won, result.grid_cities, result.characters
            )
            world = world.change(games_begun=game, calendar=(*world.calendar, row))
            s.tell(_result(row))
        turn_to(s, world, standing)


class ChangeRationing(HandEntry, frozen=True, tag="hand-rationing"):
    level: int
    reason: str
    seen: int | None = None

    def enter(self, s: State) -> None:
        _between_games(s)
        if not 0 < len(self.reason.strip()) <= MAX_REASON:
            raise IllegalMoveError(NO_REASON(number=MAX_REASON))
        if differs(s.world.rationing, within(self.level, MAX_RATIONING), self.seen):
            s.tell(RATIONING(number=self.level, before=s.world.rationing))
            s.tell(BECAUSE(reason=self.reason.strip()))
            s.world = s.world.change(rationing=self.level)
