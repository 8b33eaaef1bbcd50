"""Voiding a game: back to the world before it, then enter again all that is to stay."""

from collections.abc import Iterable

from msgspec import structs

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..invariants import broken_invariants
from ..legacy_deck import OWED
from ..phrases import phrase
from ..setup import clear_table
from ..state import State
from ..world import PROLOGUE, Played, World
from .amending import rationing_adjustments, standing_of, turn_to
from .entry import IN_USE, HandEntry, by_hand, on_screen
from .lasting import CHOSEN_AT_SET_UP, set_up_choices
from .ledger import Part
from .markings import Changes, changes_between, markings, of_kind
from .reentering import reenter, reenter_corrections
from .statements import statements, with_openings_joined
from .table import follow_the_world

# What a group has seen under a flap or under foil cannot be put back, so it usually stays.
SEEN: tuple[Part, ...] = ("opened", "scratched")

VOIDED = by_hand("voided", _("The game of {month} was voided, and does not count."))
REVERSED = phrase("hand-reversed", _("This is reversed:"), "heading")
DEPENDENT = phrase(
    "hand-dependent", _("This was entered since, but rests on that game and goes too:"), "heading"
)
STAYS = phrase("hand-stays", _("This stays from the voided game:"), "heading")
RESTORED = by_hand("void-undone", _("The game of {month} counts again."))
NOT_LATEST = phrase("hand-not-latest", _("Only the running or the latest game can be voided."))
MOVED_ON = phrase(
    "hand-moved-on",
    _("The calendar or the rationing level has changed since that game was voided."),
)
MID_MOVE = phrase(
    "hand-mid-move",
    _("That game was voided in the middle of a move. Undo what you entered since, then this."),
)


def voidable(s: State) -> int | None:
    """The number of the game that could be voided."""
    if s.agenda and (s.month or s.result):
        return s.world.games_begun
    return s.world.calendar[-1].game if s.world.calendar and not s.agenda else None


def with_parts(before: World, ended: World, keep: tuple[Part, ...]) -> tuple[World, list[Fact]]:
    """`before` with these parts of a game's outcome, and the facts that tell them."""
    s = State(world=before)
    reenter(s, before, ended, keep)
    return s.world, s.told


def _owing(world: World, before: World, now: World, keep: tuple[Part, ...]) -> World:
    """Where a legacy card stays read but its choice does not stay, the next set-up asks again."""
    made_earlier = set(set_up_choices(before)) - set(before.listed(OWED))
    owed = tuple(
        effect
        for effect in set_up_choices(world)
        if effect in now.listed(OWED)
        or (effect not in made_earlier and CHOSEN_AT_SET_UP[effect] not in keep)
    )
    return world if owed == world.listed(OWED) else world.with_list(OWED, owed)


def _left_out(wanted: Changes, start: World, result: World) -> Changes:
    """The changes that could not be entered again. A count that moved has taken its change."""
    there, made = markings(start), markings(result)
    taken = [
        key
        for key, (old, new) in of_kind(wanted, "crossed", "count").items()
        if made.get(key) != there.get(key) or int(new or 0) < int(old or 0)
    ]
    taken += of_kind(wanted, "result")
    return {
        key: each for key, each in wanted.items() if key not in taken and made.get(key) != each[1]
    }


def _with_the_rest(world: World, now: World) -> World:
    options = tuple(id for id in now.options if id in world.known)
    return world.change(games_begun=now.games_begun, options=options)


class VoidGame(HandEntry, frozen=True, tag="hand-void"):
    """The game's number is not used again.

    `before` and `ended` are the world as the game began, and as it ended if it has. All that was
    entered since stays. So do the parts in `keep`, and the `corrections` that were made during
    the game, each given as the worlds around it.
    """

    game: int
    before: World
    keep: tuple[Part, ...] = ()
    ended: World | None = None
    corrections: tuple[tuple[World, World], ...] = ()

    def run(self, s: State) -> None:
        self.enter(s)  # at any point of a game, as nothing of its table is left

    def warnings(self, s: State) -> list[Fact]:
        self.run(s.copy())
        return []

    def enter(self, s: State) -> None:
        now, ended = s.world, self.ended or s.world
        if self.game != voidable(s):
            raise IllegalMoveError(NOT_LATEST())
        row = next((row for row in now.calendar if row.game == self.game), None)
        kept, stays = with_parts(self.before, ended, self.keep)
        apart = State(world=kept)
        for before, after in self.corrections:
            # A part that stays may hold this correction already.
            shown, made = markings(apart.world), changes_between(before, after)
            if any(shown.get(key) == old for key, (old, _new) in made.items()):
                reenter_corrections(apart, before, after)
        stays += apart.told
        start = apart.world
        reenter_corrections(apart, ended, now)
        lost = _left_out(changes_between(ended, now), start, apart.world)
        world = _with_the_rest(_owing(apart.world, self.before, now, self.keep), now)
        world = world.change(calendar=tuple(each for each in now.calendar if each is not row))
        taken_out = {
            key: change
            for key, change in changes_between(now, world).items()
            if key not in lost and not key.startswith("result")
        }
        s.tell(VOIDED(month=row.month if row else s.month))
        turn_to(s, world, self._standing(s, row))
        for heading, facts in (
            (DEPENDENT, statements(lost, now)),
            (REVERSED, statements(taken_out, world)),
            (STAYS, with_openings_joined(stays)),
        ):
            s.told += (heading(), *facts) if facts else ()
        s.agenda, s.queued = [], []
        clear_table(s)

    @staticmethod
    def _standing(s: State, row: Played | None) -> tuple[str | None, int, int]:
        if row is None or row.month == PROLOGUE:
            return standing_of(s.world)
        set_since = not s.agenda and rationing_adjustments(s.world)[None]
        return row.month, row.attempt, s.world.rationing if set_since else row.rationing


def can_restore(s: State, voided: World, *, running: bool) -> bool:
    """Whether the game that was voided, leaving that world, is still the one to be played next."""
    now = s.world
    same = (now.calendar, standing_of(now)) == (voided.calendar, standing_of(voided))
    return same and not s.agenda and not (running and now.games_begun != voided.games_begun)


class RestoreGame(HandEntry, frozen=True, tag="hand-restore"):
    """Undoes a void, and keeps what was entered since.

    `entry` is the caller's number for it, `before` the state before it, `after` the world after.
    """

    entry: int
    before: State
    after: World

    def run(self, s: State) -> None:
        self.enter(s)

    def enter(self, s: State) -> None:
        now, was = s.world, self.before
        if not can_restore(s, self.after, running=bool(was.agenda)):
            raise IllegalMoveError(MOVED_ON())
        apart, since = State(world=was.world), changes_between(self.after, now)
        reenter_corrections(apart, self.after, now)
        if _left_out(since, was.world, apart.world):
            raise IllegalMoveError(IN_USE())
        if was.agenda:
            if since and on_screen(was) and not was.agenda[-1].at_rest:
                raise IllegalMoveError(MID_MOVE())
            table = structs.asdict(was.copy()) | {"told": s.told}
            for name, value in table.items():
                setattr(s, name, value)
        s.world = _with_the_rest(apart.world, now)
        if was.agenda:
            follow_the_world(s, was)
            if set(broken_invariants(s)) - set(broken_invariants(was)):
                raise IllegalMoveError(IN_USE())
        s.tell(RESTORED(month=was.month if was.agenda else was.world.calendar[-1].month))
        s.told += statements(changes_between(now, s.world), s.world)


def as_if_after(world: World, commands: Iterable[VoidGame | RestoreGame]) -> World:
    """An earlier world, with the games taken out or put back that have been since.

    Taking an old entry back must not bring back, or lose, what such a game did.
    """
    for command in commands:
        s = State(world=world)
        if isinstance(command, RestoreGame) or any(r.game == command.game for r in world.calendar):
            try:
                command.enter(s)
            except IllegalMoveError as error:
                raise IllegalMoveError(IN_USE()) from error
        world = s.world
    return world
