"""Companions: each is part of its city card for good, and serves whoever holds that."""

from collections.abc import Iterable

from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import PLACES
from ..content.abilities import SameColourTrade
from ..content.building import BuildCentre, Recon
from ..cubes import add_supplies
from ..effects import Event, Use
from ..hands import city_cards, of_colour
from ..hooks import Feature
from ..infection import remove_plague
from ..payment import Price
from ..state import State
from ..turn import BEFORE_EXPOSURE
from .buildings import BuildShelter, BuildTower, Sheltering
from .events import SHIFTED, ClearPlague, ShelterEvent
from .forsaken import Infested
from .hollow_men import DrivingOut
from .links import SupplyLine
from .searches import COMPANION, Search
from .unrationed_events import QuietUtopia


class Companion(Feature):
    kind = COMPANION
    icon = "user"


class LogisticsExpert(Companion):
    id = "logistics-expert"
    name = _("Logistics Expert")
    text = _("While you hold this card, a supply line costs you 1 cube fewer.")

    def cube_price(self, cubes: int, action: str) -> int:
        return cubes - (action == SupplyLine.id)


class Technician(Companion):
    id = "technician"
    name = _("Technician")
    text = _("While you hold this card, a tower costs you 1 cube fewer.")

    def cube_price(self, cubes: int, action: str) -> int:
        return cubes - (action == BuildTower.id)


class Engineer(Companion):
    id = "engineer"
    name = _("Engineer")
    text = _(
        "While you hold this card, a supply centre costs you 1 card fewer. It can be one of them."
    )

    def card_price(self, price: Price) -> Price:
        return price.plus(-1, BuildCentre.id)


class StructuralEngineer(Companion, Sheltering):
    id = "structural-engineer"
    name = _("Structural Engineer")
    text = _("While you hold this card, you can build a shelter with a city card of any colour.")
    needs = _("You must be in a city without a shelter, with a city card of another colour.")
    counts_as = BuildShelter.id

    def payments(self, s: State, seat: int) -> Iterable[str]:
        hand = s.seats[seat].hand
        usual = of_colour(s, hand, PLACES[s.at(seat)].colour)
        return (card for card in city_cards(hand) if card not in usual)


class Operative(Companion):
    id = "operative"
    name = _("Operative")
    text = _("While you hold this card, searching is a free action.")

    def makes_free(self, s: State, seat: int, action: Feature) -> bool:
        return action.does == Search.id


class VectorControlTechnician(Companion):
    id = "vector-control-technician"
    name = _("Vector Control Technician")
    text = _("While you hold this card, starting a turn in an infested city does not expose you.")

    def exposures(self, count: int, s: State, seat: int, cause: str) -> int:
        return 0 if cause == Infested.id else count


class Messenger(Companion):
    id = "messenger"
    name = _("Messenger")
    text = _("While you hold this card, move cubes from adjacent places to yours, for free.")
    needs = _("An adjacent place must have supply cubes.")
    free = True

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        for place in s.world.neighbours(s.at(seat)):
            for count in range(1, s.supplies.get(place, 0) + 1):
                yield Answer(self.id, place=place, count=count)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        add_supplies(s, answer.place, -answer.count)
        add_supplies(s, s.at(seat), answer.count)
        s.tell(SHIFTED(cause=self.id, cubes=answer.count, place=answer.place, to=s.at(seat)))


class ScoutCompanion(Companion, SameColourTrade):
    id = "scout-companion"
    name = _("Scout")
    text = _(
        "While you hold this card, as an action: discard a city card, this one if you like, "
        "and take another of its colour from the discards."
    )


class Spies(Companion):
    id = "spies"
    name = _("Spies")
    text = _("In a recon, this card counts as 2 different red cards.")

    def worth(self, cards: int, purpose: str) -> int:
        return 2 if purpose == Recon.id else cards


class Herbalist(Companion, Event):
    id = "herbalist"
    name = _("Herbalist")
    text = _("Play this card like an event: remove 1 plague cube where you stand.")
    needs = _("There is no plague where its holder stands.")

    def possible(self, s: State, seat: int) -> bool:
        return s.at(seat) in s.plague

    def names(self, s: State, window: str) -> bool:
        return window == BEFORE_EXPOSURE

    def happen(self, s: State, seat: int) -> None:
        remove_plague(s, s.at(seat), 1, self.id)


class ContainmentSpecialist(Companion, ClearPlague):
    id = "containment-specialist"
    name = _("Containment Specialist")
    text = _("Play this card like an event: remove all plague from one place on the grid.")


class Builder(Companion, ShelterEvent):
    id = "builder"
    name = _("Builder")
    text = _("Play this card like an event: build a shelter in any city on the grid.")


class LocalResistance(Companion, DrivingOut, Event):
    id = "local-resistance"
    name = _("Local Resistance")
    text = _("Play this card like an event: remove 1 Hollow Man from anywhere on the grid.")
    needs = _("There are no Hollow Men on the grid.")
    takes_place = True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (each for each in super().choices(s, use) if each.place in s.world.grid)


class Informant(Companion, QuietUtopia):
    id = "informant"
    name = _("Informant")
    text = _("Play this card like an event: set aside up to 4 Utopia infection discards this game.")
