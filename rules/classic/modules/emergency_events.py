"""Emergency Events: one unwelcome surprise in each pile of the player deck."""

from collections.abc import Iterable

from ...kernel.decks import without
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..acting import HandLimit, Window
from ..actions import CharterFlight, DirectFlight, ShuttleFlight
from ..catalogue import CARDS, PLACES, PURPLE, Ids, cards_of
from ..disease import BY_EMERGENCY, MOST_CUBES, Wave, colours_in, infect, strike
from ..events.base import Airlift
from ..hooks import FEATURES, Feature
from ..infection import BottomCard, InfectionPhase, raise_rate
from ..lasting import lapse, last
from ..moments import BEFORE_INFECTIONS, BETWEEN_CARDS, BETWEEN_INFECTIONS
from ..phrases import phrase
from ..settings import Module
from ..state import State, Step
from ..turn import draw_cards

DECLARED = phrase("emergency", _("Emergency: {term}!"), "alarm")
SOURCE = phrase("patient-zero", _("{cause}: {place} gets a cube every turn."), "bad")
DOUBLED = phrase("outbreak-doubled", _("{cause}: each neighbour gets 2 cubes."), "bad")
NO_EMERGENCIES = phrase(
    "risk-without-emergencies", _("Cubes that emergencies bring are not counted.")
)


class EmergencyEvents(Module):
    id = "emergency-events"
    name = _("Emergency Events")
    text = _("For each epidemic, the player deck also holds one of ten emergencies.")
    icon = "triangle-alert"

    def one_per_pile(self) -> Ids:
        return cards_of("emergency")

    def uncounted(self) -> Iterable[Fact]:
        return (NO_EMERGENCIES(),)


class Emergency(Feature):
    kind = "emergency"
    icon = "triangle-alert"
    precedence = 1
    stays = False  # face up, and in force

    def drawn(self, s: State, card: str) -> None:
        s.tell(DECLARED(term=self.id))
        earlier = tuple(each for each in s.lasting if isinstance(FEATURES[each], Continuing))
        if self.stays:
            s.in_play += (card,)
            last(s, self.id)
        else:
            s.player_discard += (card,)
        self.happen(s)
        s.then(*map(Supersede, earlier))

    def happen(self, s: State) -> None:
        return None


class Continuing(Emergency):
    """Lasts until the next emergency has had its effect."""

    stays = True


class Supersede(Step, frozen=True, tag="supersede"):
    emergency: str

    def run(self, s: State) -> None:
        lapse(s, self.emergency)


class PlanesGrounded(Continuing):
    id = "cdc-planes-grounded"
    name = _("CDC Planes Grounded")
    text = _("Until the next emergency: no direct, charter or shuttle flights, and no Airlift.")

    def forbids(self, s: State, seat: int, action: Feature) -> bool:
        return action.id in (DirectFlight.id, CharterFlight.id, ShuttleFlight.id, Airlift.id)


class LimitedOptions(Continuing):
    id = "limited-options"
    name = _("Limited Options")
    text = _("Until the next emergency, the team’s hand limits are 1 lower.")

    def happen(self, s: State) -> None:
        s.then(HandLimit(BETWEEN_CARDS))

    def hand_limit(self, limit: int) -> int:
        return limit - 1


class PatientZero(Continuing):
    id = "patient-zero"
    name = _("Patient Zero")
    text = _(
        "Until the next emergency, the bottom infection card is set aside, and its city gets 1 "
        "cube before the infections of every turn, even of an eradicated disease."
    )

    def happen(self, s: State) -> None:
        s.then(BottomCard(self.id))

    def bottom_card(self, s: State, card: str) -> None:
        s.infection_discard = without(s.infection_discard, card)
        s.in_play += (card,)
        s.memory = s.memory | {self.id: card}
        s.tell(SOURCE(cause=self.id, place=CARDS[card].place))
        strike(s, CARDS[card].place, 0, self.id, BY_EMERGENCY)

    def before_infections(self, s: State) -> None:
        card = CARDS[s.memory[self.id]]
        infect(s, card.place, card.colour, 1, Wave(self.id))
        s.then(Window(BETWEEN_INFECTIONS))

    def lapsed(self, s: State) -> None:
        s.in_play = without(s.in_play, s.memory[self.id])
        s.infection_discard += (s.memory[self.id],)

    def status(self, s: State) -> Iterable[Fact]:
        card = s.memory.get(self.id)
        return (SOURCE(cause=self.id, place=CARDS[card].place),) if card else ()


class TimeRunsOut(Continuing):
    id = "time-runs-out"
    name = _("Time Runs Out")
    text = _("1 more player card is drawn now, and in every turn until the next emergency.")

    def happen(self, s: State) -> None:
        draw_cards(s, 1)

    def cards_per_turn(self, count: int) -> int:
        return count + 1


class Delayed(Emergency):
    """Waits for the next outbreak."""

    stays = True

    def broke_out(self, s: State, place: str, colour: str) -> None:
        lapse(s, self.id)


class ContainmentFailure(Delayed):
    id = "containment-failure"
    name = _("Containment Failure")
    text = _("The next outbreak gives each neighbour 2 cubes.")

    def outbreak_cubes(self, cubes: int) -> int:
        return 2

    def broke_out(self, s: State, place: str, colour: str) -> None:
        s.tell(DOUBLED(cause=self.id))
        super().broke_out(s, place, colour)


class WidespreadPanic(Delayed):
    id = "widespread-panic"
    name = _("Widespread Panic")
    text = _("The next outbreak moves the outbreak marker 1 step further.")

    def worsens_outbreak(self, s: State, colour: str) -> bool:
        return True


class DiseaseHotSpot(Emergency):
    id = "disease-hot-spot"
    name = _("Disease Hot Spot")
    text = _("The bottom infection card’s city gets 3 cubes.")

    def happen(self, s: State) -> None:
        s.then(BottomCard(self.id))

    def bottom_card(self, s: State, card: str) -> None:
        strike(s, CARDS[card].place, MOST_CUBES, self.id, BY_EMERGENCY)


class DiseaseZonesExpand(Emergency):
    id = "disease-zones-expand"
    name = _("Disease Zones Expand")
    text = _("Every place gets 1 more cube of each foreign colour that it has, purple aside.")

    def happen(self, s: State) -> None:
        wave = Wave(self.id)
        for place, colour in [(at, c) for at in sorted(s.cubes) for c in colours_in(s, at)]:
            if colour not in (PLACES[place].colour, PURPLE):
                infect(s, place, colour, 1, wave)


class LogisticsFailure(Emergency):
    id = "logistics-failure"
    name = _("Logistics Failure")
    text = _("This turn has two infection phases.")

    def happen(self, s: State) -> None:
        last(s, self.id, turns=1)

    def infection_phases(self, steps: list[Step]) -> list[Step]:
        return [*steps, Window(BEFORE_INFECTIONS), InfectionPhase()]


class SanitationBreakdown(Emergency):
    id = "sanitation-breakdown"
    name = _("Sanitation Breakdown")
    text = _("The infection rate marker moves on.")

    def happen(self, s: State) -> None:
        raise_rate(s)
