"""The calendar: which month comes next, and at what rationing level."""

from ..kernel.facts import gettext_noop as _
from .catalogue import MONTHS
from .hooks import word
from .phrases import phrase
from .state import State
from .unknown import Unknown
from .world import PROLOGUE, STARTING_RATIONING, GameResult, Played, World

MAX_RATIONING = 10
YEAR = tuple(month for month in MONTHS if month != PROLOGUE)

for _id, _name in zip(
    MONTHS,
    (
        *(_("Prologue"), _("January"), _("February"), _("March"), _("April"), _("May"), _("June")),
        *(_("July"), _("August"), _("September"), _("October"), _("November"), _("December")),
    ),
    strict=True,
):
    word(_id, _name, kind="month")

RATIONING = phrase("rationing", _("The rationing level went from {before} to {number}."))
NEXT_MONTH = phrase("next-month", _("Next comes {month}."), "heading")
SECOND_ATTEMPT = phrase("second-attempt", _("{month} gets a second attempt."), "heading")
YEAR_OVER = phrase("year-over", _("The year is over."), "heading")


def next_game(
    month: str, attempt: int, rationing: int, *, won: bool
) -> tuple[str | None, int, int]:
    """The month, attempt and rationing level that follow a game."""
    rationing = max(0, min(MAX_RATIONING, rationing + (-2 if won else 2)))
    if not won and attempt == 1:
        return month, 2, rationing
    following = YEAR.index(month) + 1
    return (YEAR[following] if following < len(YEAR) else None), 1, rationing


def is_last_game(world: World, *, won: bool) -> bool:
    return not world.month or not next_game(world.month, world.attempt, 0, won=won)[0]


def record(world: World, result: GameResult) -> World:
    assert world.month is not None
    when = (world.month, world.attempt, world.rationing)
    month, attempt, rationing = (PROLOGUE, 1, STARTING_RATIONING) if result.prologue else when
    cities = None if Unknown(world).grid else len(world.grid_cities)
    row = Played(
        world.games_begun, month, attempt, rationing, result.won, cities, result.characters
    )
    return world.change(calendar=(*world.calendar, row))


def turn_the_page(s: State, *, won: bool) -> None:
    world = s.world
    assert world.month is not None
    month, attempt, rationing = next_game(world.month, world.attempt, world.rationing, won=won)
    s.world = world.change(month=month, attempt=attempt, rationing=rationing)
    if month is None:
        s.tell(YEAR_OVER())
        return
    if rationing != world.rationing:
        s.tell(RATIONING(before=world.rationing, number=rationing))
    s.tell(SECOND_ATTEMPT(month=month) if attempt == 2 else NEXT_MONTH(month=month))
