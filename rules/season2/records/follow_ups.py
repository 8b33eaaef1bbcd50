"""What followed from something that is being corrected, and could be taken back with it."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import Fact
from ..exposure import SCAR
from ..game_end import SET_OFF, TurningPoint
from ..hooks import FEATURES
from ..state import State
from ..world import GameResult, World
from .crew import ChangeStickers
from .entry import HandEntry
from .ledger import Tick
from .openings import ReadUpTo, cards_due, cards_read
from .standard import TurningPoints

# Each gives the entries that would take back what follows from a world. Sealed features add some.
CAUSES: list[Callable[[World], Iterable[HandEntry]]] = []


class FollowUp(Struct, frozen=True):
    reversal: HandEntry
    told: list[Fact]
    likely: bool = True  # that the group wants it taken back


def follow_ups(
    before: World, after: World, history: Callable[[], Iterable[World]]
) -> list[FollowUp]:
    """For a correction from `before` to `after`. `history` gives earlier worlds, newest first."""
    found, world, still = [], after, _reversals(after)
    for reversal in _reversals(before):
        if reversal in still or not (trial := _entered(world, reversal)):
            continue
        uncaused = next((each for each in history() if reversal not in _reversals(each)), None)
        if not (uncaused and _entered(uncaused, reversal)):  # or it is older than this cause
            found.append(FollowUp(reversal, trial.told))
            world = trial.world
    due = _due(after)
    if len(due) < min(len(_due(before)), len(cards_read(after))):
        reversal = ReadUpTo(due[-1] if due else "")
        if trial := _entered(world, reversal):  # nobody forgets a card, so they may as well stay
            found.append(FollowUp(reversal, trial.told, likely=False))
    return found


def holds(fact: Fact, world: World) -> bool:
    """False for what play told, if a correction has taken it back by the time of `world`."""
    term, place = fact.params.get("term"), fact.params.get("place")
    if fact.code == SET_OFF.code:
        return term not in world.rules
    if fact.code.startswith("became-") and place:
        return (place, fact.code.removeprefix("became-")) in world.marks
    return term is None or term in world.known


def _due(world: World) -> tuple[str, ...]:
    return cards_due(world, world.month or "")


def _entered(world: World, entry: HandEntry) -> State | None:
    """None if it is refused, or has nothing to do."""
    trial = State(world=world)
    try:
        entry.enter(trial)
    except IllegalMoveError:
        return None
    return trial if trial.world != world else None


def _reversals(world: World) -> list[HandEntry]:
    # Turning points come last: what they opened must be out of use before it can be sealed.
    return [each for cause in (*CAUSES, _scars, _turning_points) for each in cause(world)]


def _scars(world: World) -> Iterator[HandEntry]:
    for each in world.characters:
        scars = [id for id in dict.fromkeys(each.stickers) if FEATURES[id].kind == "scar"]
        for scar in scars[: each.scratched.count(SCAR)]:
            yield ChangeStickers(each.id, remove=(scar,))


def _turning_points(world: World) -> Iterator[HandEntry]:
    so_far = [world.change(calendar=world.calendar[: at + 1]) for at in range(len(world.calendar))]
    for point in world.known_of_kind(TurningPoint.kind):
        assert isinstance(point, TurningPoint)
        if any(point.reached(then, GameResult(then.calendar[-1].won)) for then in so_far):
            yield Tick(TurningPoints.id, point.id, on=False)
