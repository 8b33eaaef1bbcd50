"""Voiding a game: back to the world before it, then enter again whatever is to stay."""

from collections.abc import Iterator
from contextlib import suppress
from typing import get_args

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import CONTENTS
from ..hooks import FEATURES
from ..legacy_deck import OWED
from ..phrases import phrase
from ..setup import clear_table
from ..spending import CardUpgrade
from ..state import State
from ..world import PROLOGUE, World
from .cards import SetCardSticker, SetCrossed, production_cards
from .crew import ChangeStickers, SetExposure, SetFate, SetHome, SetJob
from .entry import HandEntry, by_hand
from .lasting import CHOSEN_AT_SET_UP, open_for_good, set_up_choices
from .ledger import LEDGERS, Part, SetCount, Tick
from .places import SetLink, SetPopulations

PARTS: tuple[Part, ...] = get_args(Part)

VOIDED = by_hand("voided", _("The game of {month} was voided, and does not count."))
STAYS = by_hand("stays", _("This stays from the voided game:"))
NOT_LATEST = phrase("hand-not-latest", _("Only the running or the latest game can be voided."))


def voidable(s: State) -> int | None:
    """The number of the game that could be voided."""
    if s.agenda and (s.month or s.result):
        return s.world.games_begun
    return s.world.calendar[-1].game if s.world.calendar and not s.agenda else None


def changes(before: World, now: World, keep: tuple[Part, ...]) -> tuple[World, list[Fact]]:
    """`before` with these parts of what has happened since, and the facts that tell them."""
    before = _with_jobs_and_homes(before, now)
    s = State(world=before)
    if "opened" in keep:
        for id in now.opened:  # what opens others comes before them
            gift = CONTENTS[id].gift
            open_for_good(s, id, forced=gift in now.destroyed and "cards" in keep)
    # One part can make room for another: a link brings a card, whose search brings a haven.
    for _round in range(3):
        for part in PARTS:
            for entry in _entries(s, before, now, part) if part in keep else ():
                with suppress(IllegalMoveError):  # it rests on a part that does not stay
                    entry.enter(s)
    return _owing(s.world, before, now, keep), s.told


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


def _with_jobs_and_homes(before: World, now: World) -> World:
    """No game changes these, so what was corrected during one always stays."""
    s = State(world=before)
    for each in now.characters[: len(before.characters)]:
        for entry in (SetJob(each.id, each.job), SetHome(each.id, each.home)):
            with suppress(IllegalMoveError):  # it came with this game
                entry.enter(s)
    return s.world


def _entries(s: State, before: World, now: World, part: Part) -> Iterator[HandEntry]:
    if part == "map":
        yield from (SetLink(link) for link in now.links if link not in before.links)
        yield from (SetLink(link, drawn=False) for link in before.links if link not in now.links)
        yield SetPopulations({p: n for p, n in now.population.items() if p in s.world.population})
    if part == "cards":
        yield from (SetCrossed(card, now.crossed.get(card, 0)) for card in production_cards(now))
    if part == "purchases":
        for card, id in now.stuck.items():
            if isinstance(FEATURES[id], CardUpgrade):
                yield SetCardSticker(card, id)
    yield from _crew_entries(s.world, before, now, part)
    for ledger in LEDGERS.values():
        if ledger.part == part and ledger.offered(now):
            was, held = ledger.held(before), ledger.held(now)
            if ledger.most:
                yield SetCount(ledger.id, len(held))
            else:
                yield from (Tick(ledger.id, item) for item in held if item not in was)
                yield from (Tick(ledger.id, item, on=False) for item in was if item not in held)


def _crew_entries(world: World, before: World, now: World, part: Part) -> Iterator[HandEntry]:
    # By job: someone who joined in this game may have another id the second time.
    for new in now.characters:
        ours = next((each for each in world.characters if each.job == new.job), None)
        if ours is None:
            continue
        old = before.character(ours.id)
        had = old.stickers if old else (new.job,)
        gained = [id for id in new.stickers if id not in had]
        scars = tuple(id for id in gained if FEATURES[id].kind == "scar")
        if part == "opened" and old is None:
            yield SetHome(ours.id, new.home)
        if part == "scratched":
            yield SetExposure(ours.id, new.scratched)
            yield ChangeStickers(ours.id, scars, tuple(id for id in had if id not in new.stickers))
            yield SetFate(ours.id, new.fate, new.died_at if new.died_at in world.population else "")
        if part == "purchases":
            yield ChangeStickers(ours.id, tuple(id for id in gained if id not in scars))


class VoidGame(HandEntry, frozen=True, tag="hand-void"):
    """`before` is the world as the game began. The game's number is not used again."""

    game: int
    before: World
    keep: tuple[Part, ...] = ()

    def run(self, s: State) -> None:
        self.enter(s)  # at any point of a game, as nothing of its table is left

    def warnings(self, s: State) -> list[Fact]:
        self.run(s.copy())
        return []

    def enter(self, s: State) -> None:
        now = s.world
        if self.game != voidable(s):
            raise IllegalMoveError(NOT_LATEST())
        row = next((row for row in now.calendar if row.game == self.game), None)
        kept, told = changes(self.before, now, self.keep)
        when = row if row and row.month != PROLOGUE else now
        s.tell(VOIDED(month=row.month if row else s.month))
        world = kept.change(
            month=when.month,
            attempt=when.attempt,
            rationing=when.rationing,
            games_begun=now.games_begun,
            calendar=tuple(each for each in now.calendar if each is not row),
            options=tuple(id for id in now.options if id in kept.known),
        )
        s.world, s.agenda, s.queued = world, [], []
        clear_table(s)
        if told:
            s.told += (STAYS(), *told)
