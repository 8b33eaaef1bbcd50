"""What can be recorded by hand about the sealed features."""

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import CARDS, PLACES, Ids
from ..phrases import phrase
from ..records import sheets
from ..records.closing import close
from ..records.entry import by_hand
from ..records.lasting import open_for_good
from ..records.ledger import Item, Ledger, Part, Tick
from ..records.standard import TurningPoints
from ..state import State
from ..unsealing import gain_rule, retire
from ..world import World
from .box_six import CAPACITY, BoxSix
from .buildings import PermanentCentre, PermanentShelter, PermanentTower
from .carrier import DOSES, DOSES_USED, SelfInfect
from .figures import GEOGRAPHY
from .forsaken import INFESTED_MARKERS, Infested
from .havens import Destination
from .monitoring import FREQUENCIES, SCRATCHED, Monitor
from .objectives import Defection, ThePlan
from .turning_points import BOOSTS, EmergencyRations, ThirdTurningPoint

MARKED = by_hand("marked", _("{place} is marked: {term}."))
UNMARKED = by_hand("unmarked", _("{place} is no longer marked: {term}."))
BOXED = by_hand("boxed", _("{card} is in package 6."))
UNBOXED = by_hand("unboxed", _("{card} is no longer in package 6."))
TICKED = by_hand("ticked", _("{cause}: {term} is ticked off."))
UNTICKED = by_hand("unticked", _("{cause}: {term} is not ticked off after all."))
STAYS_DONE = by_hand("stays-done", _("{term} is complete."))
NOT_DONE = by_hand("not-done", _("{term} is not complete after all."))
REACHED = by_hand("reached", _("A pawn has reached {place}."))

MAY_REVEAL = phrase(
    "hand-may-reveal", _("This may show something sealed. Go on only if it has happened.")
)
BOX_FULL = phrase("hand-box-full", _("Package 6 holds {number} cards of each kind at most."))
NO_MARKERS = phrase("hand-no-markers", _("All {number} markers are on the board already."))
OFF_THE_GRID = phrase("hand-off-grid", _("{place} is not on the grid."))


class Arrivals(Ledger):
    id = "arrivals"
    title = _("First arrivals")
    hint = _("Tick where a pawn has been. What waits there opens with it.")
    icon = "map-pin"
    part = "opened"
    to_do = True

    def offered(self, world: World) -> bool:
        return bool(self.items(world))

    def items(self, world: World) -> list[Item]:
        return [Item(place, place=place) for place in self._doors(world)]

    def held(self, world: World) -> Ids:
        return tuple(place for place, id in self._doors(world).items() if id in world.opened)

    def tick(self, s: State, item: str) -> None:
        s.tell(REACHED(place=item))
        open_for_good(s, self._doors(s.world)[item])

    def untick(self, s: State, item: str) -> None:
        close(s, self._doors(s.world)[item])

    def objections(self, world: World, item: str) -> list[Fact]:
        return [MAY_REVEAL(), *([] if item in world.grid else [OFF_THE_GRID(place=item)])]

    def leads_to(self, world: World) -> Ids:
        return tuple(self._doors(world).values())

    @staticmethod
    def _doors(world: World) -> dict[str, str]:
        return {f.place: f.opens for f in world.in_force.features if isinstance(f, Destination)}


class Boxed(Ledger):
    id = term = BoxSix.id
    hint = _("Tick each card that lies in it now.")
    icon = BoxSix.icon
    part = "cards"

    def items(self, world: World) -> list[Item]:
        return [Item(id, card=id) for id, card in CARDS.items() if card.place and id in world.cards]

    def tick(self, s: State, item: str) -> None:
        s.world = s.world.add_to(self.id, item)
        s.tell(BOXED(card=item))

    def untick(self, s: State, item: str) -> None:
        s.world = s.world.remove_from(self.id, item)
        s.tell(UNBOXED(card=item))

    def objections(self, world: World, item: str) -> list[Fact]:
        alike = sum(CARDS[card].kind == CARDS[item].kind for card in world.stored_cards)
        return [BOX_FULL(number=CAPACITY)] if alike >= CAPACITY else []


class Marks(Ledger):
    """Cities that carry a marker."""

    hint = _("Tick each city that has this sticker on the board.")
    part: Part = "map"
    rare = True

    def items(self, world: World) -> list[Item]:
        return [Item(id, place=id) for id in world.population if not PLACES[id].haven]

    def tick(self, s: State, item: str) -> None:
        s.world = sheets.peel(s.world, self.id).add_to(self.id, item)
        s.tell(MARKED(place=item, term=self.term))

    def untick(self, s: State, item: str) -> None:
        s.world = sheets.put_back(s.world.remove_from(self.id, item), self.id)
        s.tell(UNMARKED(place=item, term=self.term))


class InfestedMarks(Marks):
    id = term = Infested.id
    title = _("Infested cities")
    icon = "biohazard"

    def items(self, world: World) -> list[Item]:
        return [item for item in super().items(world) if item.id not in GEOGRAPHY.infested]

    def objections(self, world: World, item: str) -> list[Fact]:
        used_up = len(self.held(world)) >= INFESTED_MARKERS
        return [NO_MARKERS(number=INFESTED_MARKERS)] if used_up else []


class Buildings(Marks):
    part = "purchases"

    def objections(self, world: World, item: str) -> list[Fact]:
        off_grid = [] if item in world.grid else [OFF_THE_GRID(place=item)]
        return sheets.missing(world, self.id) + off_grid


class Centres(Buildings):
    id = term = PermanentCentre.id
    icon = PermanentCentre.icon


class Towers(Buildings):
    id = term = PermanentTower.id
    icon = PermanentTower.icon


class Shelters(Buildings):
    id = term = PermanentShelter.id
    icon = PermanentShelter.icon


class Checklist(Ledger):
    """Terms that are ticked off one by one."""

    terms: Ids

    def items(self, world: World) -> list[Item]:
        return [Item(id, term=id) for id in self.terms]

    def tick(self, s: State, item: str) -> None:
        s.world = s.world.add_to(self.id, item)
        s.tell(TICKED(cause=self.term, term=item))

    def untick(self, s: State, item: str) -> None:
        s.world = s.world.remove_from(self.id, item)
        s.tell(UNTICKED(cause=self.term, term=item))


class Frequencies(Checklist):
    id = SCRATCHED
    term = Monitor.id
    title = _("Frequencies")
    hint = _("Tick each one that you scratched.")
    icon = "radio"
    part = "scratched"
    terms = tuple(FREQUENCIES)

    def tick(self, s: State, item: str) -> None:
        super().tick(s, item)
        if door := FREQUENCIES[item].opens:
            open_for_good(s, door)

    def objections(self, world: World, item: str) -> list[Fact]:
        return [MAY_REVEAL()]  # for all alike, or the warning would tell which ones matter


class PlanRecons(Checklist):
    id = term = ThePlan.id
    hint = _("Tick each recon that is done.")
    icon = "telescope"
    part = "opened"
    terms = tuple(colour for colour, _cards in ThePlan.sets)

    def tick(self, s: State, item: str) -> None:
        super().tick(s, item)
        if len(self.held(s.world)) == ThePlan.goal:
            open_for_good(s, ThePlan.opens)

    def objections(self, world: World, item: str) -> list[Fact]:
        return [MAY_REVEAL()] if len(self.held(world)) == ThePlan.goal - 1 else []

    def leads_to(self, world: World) -> Ids:
        return (ThePlan.opens,)


class Defected(Ledger):
    id = term = Defection.id
    hint = _("Tick this if you completed it in an earlier game.")
    icon = "flag"
    rare = True
    part = "opened"

    def offered(self, world: World) -> bool:
        return self.term in world.objectives

    def items(self, world: World) -> list[Item]:
        return [Item("done", term=self.term)]

    def tick(self, s: State, item: str) -> None:
        s.world = s.world.add_to(self.id, item)
        s.tell(STAYS_DONE(term=self.term))
        if not s.agenda and ThirdTurningPoint.id in s.world.rules:
            Tick(TurningPoints.id, ThirdTurningPoint.id).enter(s)

    def untick(self, s: State, item: str) -> None:
        s.world = s.world.remove_from(self.id, item)
        s.tell(NOT_DONE(term=self.term))
        if ThirdTurningPoint.id in s.world.known:
            Tick(TurningPoints.id, ThirdTurningPoint.id, on=False).enter(s)

    def objections(self, world: World, item: str) -> list[Fact]:
        return [MAY_REVEAL()] if ThirdTurningPoint.id in world.rules else []


class Doses(Ledger):
    id = DOSES_USED
    term = SelfInfect.id
    title = _("Doses used")
    icon = SelfInfect.icon
    part = "scratched"
    most = DOSES


class Boosts(Ledger):
    id = term = EmergencyRations.id
    hint = _("How many have you used?")
    icon = EmergencyRations.icon
    part = "cards"
    rare = True
    most = BOOSTS

    def set_count(self, s: State, number: int) -> None:
        super().set_count(s, number)
        if number == BOOSTS:
            retire(s, self.id)
        elif self.id not in s.world.rules:
            gain_rule(s, self.id)
