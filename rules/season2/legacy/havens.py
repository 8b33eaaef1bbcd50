"""Places that open something when a pawn first gets there, and the caches they hold."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..cubes import restock
from ..effects import Effect, Use
from ..hooks import Feature
from ..objectives import CheckObjectives
from ..phrases import phrase
from ..state import State
from ..turn import gain_actions
from ..unsealing import Unseal, earned
from ..verbs import CHOOSE
from ..world import World
from .sticker import Rule

LOST_HAVENS = "lost-havens-reached"
CACHE = 15

WILL_OPEN = phrase("arrival-opens", _("Reaching {place} opens something sealed, for good."))
FIRST = phrase("first-arrival", _("{who} was the first to reach {place}."), "good")


class Destination(Feature):
    kind = "note"
    icon = "map-pin"
    place: str
    opens: str
    counts = ""

    def move_warning(self, s: State, seat: int, to: str, mover: int | None) -> Fact | None:
        opens = to == self.place and not s.practice and not earned(s, self.opens)
        return WILL_OPEN(place=to) if opens else None

    def arrived(self, s: State, seat: int) -> None:
        if s.at(seat) == self.place and not earned(s, self.opens):
            s.tell(FIRST(who=s.who(seat), place=self.place))
            if self.counts:
                s.tally(self.counts)
            s.then(Unseal((self.opens,), seat))
            if s.turn.number:  # a haven worker can get here without anyone acting
                s.then(CheckObjectives())


class PacificHaven(Destination):
    id = "pacific-haven"
    name = _("A lost haven in the Pacific")
    text = _("The first pawn to get there opens package 6.")
    place, opens, counts = "haven-east-pacific", "package-6", LOST_HAVENS


class IndianOceanHaven(Destination):
    id = "indian-ocean-haven"
    name = _("A lost haven in the Indian Ocean")
    text = _("The first pawn to get there opens door 11.")
    place, opens, counts = "haven-indian-ocean", "door-11", LOST_HAVENS


class RoadToTheLake(Destination):
    id = "road-to-the-lake"
    name = _("The road to Lake Baikal")
    text = _("From now on, the first pawn to arrive there opens door 22.")
    place, opens = "lake-baikal", "door-22"


class Caches(Rule):
    id = "caches"
    label = "B"
    setup_step = 1
    name = _("Caches at set-up")
    text = _("Each cache adds 15 cubes to the month's stockpile, as far as your cubes go.")


class Cache(Feature):
    kind = "note"
    icon = "boxes"
    text = _("Every game starts with 15 more cubes in the stockpile.")

    def stockpile(self, cubes: int, world: World) -> int:
        return cubes + CACHE


class PacificCache(Cache):
    id = "pacific-cache"
    name = _("The Pacific cache")


class IndianOceanCache(Cache):
    id = "indian-ocean-cache"
    name = _("The Indian Ocean cache")


class Restocking(Effect):
    """Up to `cubes` from the reserve to the stockpile."""

    cubes: int

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, count=n) for n in range(min(self.cubes, s.reserve), 0, -1))

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        restock(s, answer.count, self.id)


class WarmWelcome(Restocking):
    id = "warm-welcome"
    name = _("A warm welcome")
    text = _("The current player gains 4 actions. Move up to 15 reserve cubes to the stockpile.")
    at_least = 0
    cubes = CACHE

    def happen(self, s: State, seat: int) -> None:
        if s.playing:
            gain_actions(s, 4, self.id)
            super().happen(s, seat)
