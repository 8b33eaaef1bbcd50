"""Taking back one earlier entry, and leaving all that came after it."""

from collections import Counter
from typing import Any

from msgspec import Struct, structs

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import CONTENTS
from ..state import State
from ..world import Character, World
from .entry import IN_USE, HandEntry, by_hand

TAKEN_BACK = by_hand("taken-back", _("An earlier entry was taken back. It had said:"))

_SEQUENCES = ("scratched", "calendar")  # what follows depends on what came before


class TakeBack(HandEntry, frozen=True, tag="hand-take-back"):
    """`entry` is the caller's number for it, and `before` and `after` are the worlds around it."""

    entry: int
    before: World
    after: World
    told: tuple[Fact, ...] = ()

    def enter(self, s: State) -> None:
        now = s.world
        world = _reverted(now, self.before, self.after)
        world = world.change(lists={name: held for name, held in world.lists.items() if held})
        if _stranded(world) - _stranded(now) - _stranded(self.before) or _orphans(world, now):
            raise IllegalMoveError(IN_USE())
        if s.agenda and (world.calendar, world.rationing) != (now.calendar, now.rationing):
            raise IllegalMoveError(IN_USE())
        s.stockpile += max(0, world.cubes - now.cubes)
        s.world = world.change(games_begun=now.games_begun)
        s.told.extend((TAKEN_BACK(), *self.told))


def _reverted(now: Any, before: Any, after: Any, name: str = "") -> Any:
    """`now` without the change from `before` to `after`. None stands for a missing entry."""
    if before == after or name == "games_begun":
        return now
    if now == after:
        return before
    if name == "characters":
        cast = _reverted(_by_id(now), _by_id(before), _by_id(after))
        if list(cast) == list(_by_id(now))[: len(cast)]:  # ids go by position
            return tuple(cast.values())
    elif all(isinstance(each, Struct) for each in (now, before, after)):
        fields = structs.asdict
        return type(now)(**_reverted(fields(now), fields(before), fields(after)))
    elif isinstance(now, dict):
        empty = () if name == "lists" else None
        values = {
            key: _reverted(now.get(key, empty), before.get(key, empty), after.get(key, empty), key)
            for key in now | before | after
        }
        return {key: value for key, value in values.items() if value is not None}
    elif isinstance(now, tuple) and name not in _SEQUENCES:
        added, removed = Counter(after) - Counter(before), Counter(before) - Counter(after)
        if added <= Counter(now):
            kept = list(now)
            for item in added.elements():
                kept.remove(item)
            return (*kept, *removed.elements())
    raise IllegalMoveError(IN_USE())


def _by_id(cast: tuple[Character, ...]) -> dict[str, Character]:
    return {each.id: each for each in cast}


def _stranded(world: World) -> set[str]:
    """Places on the grid that no links lead to."""
    return set(world.grid) - world.linked_to_havens()


def _orphans(world: World, now: World) -> bool:
    """Whether anything that stays needs a door, a card or a character that goes."""
    closed = set(now.opened) - set(world.opened)
    gone = {*now.cards, *now.population} - {*world.cards, *world.destroyed, *world.population}
    listed = {item for items in world.lists.values() for item in items}
    later = now.opened[min(map(now.opened.index, closed), default=len(now.opened)) :]
    staying = [CONTENTS[id] for id in later if id not in closed]
    left = {each.id for each in now.characters} - {each.id for each in world.characters}
    return bool(
        gone & {*world.stuck, *world.crossed, *listed}
        or any(closed & {*each.opens, *each.forces, *each.if_sealed} for each in staying)
        or any(each.kind == "card" == CONTENTS[id].kind for each in staying for id in closed)
        or any(left & set(row.characters) for row in world.calendar)
    )
