"""The four rationed events of an unopened box."""

from collections.abc import Iterable

from ...kernel.decks import without
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import CARDS
from ..consent import WithConsent
from ..cubes import from_stockpile, place_supplies
from ..effects import Event, Use
from ..epidemic import BEFORE_INTENSIFY
from ..hands import infection_cards, set_aside
from ..infection import Infections
from ..movement import destinations, move, move_warning
from ..phrases import phrase
from ..state import State, Step
from ..turn import BEFORE_EXPOSURE
from ..verbs import CHOOSE

SKIPPED = phrase("infections-skipped", _("{cause}: there were no infections this turn."), "good")


class Airlift(WithConsent, Event):
    id = "airlift"
    name = _("Airlift")
    text = _("Fly one pawn to any place on the map, if its player agrees.")
    icon = "plane"
    needs = _("No pawn can be moved.")
    can_wait = True
    takes_place = True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        for seat in s.all_seats:
            for place in destinations(s, seat, s.world.population, self):
                yield Answer(CHOOSE, seat=seat, place=place)

    def names(self, s: State, window: str) -> bool:
        return window == BEFORE_EXPOSURE

    def choice_warning(self, s: State, use: Use, answer: Answer) -> Fact | None:
        assert answer.seat is not None
        return move_warning(s, answer.seat, answer.place, None)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        assert answer.seat is not None
        move(s, answer.seat, answer.place, self, None)


class OneQuietNight(Event):
    id = "one-quiet-night"
    name = _("One Quiet Night")
    text = _("The next infection phase does not happen.")
    icon = "moon"
    skips_infections = True
    tracked = True
    needs = _("The next infection phase is called off already.")

    def possible(self, s: State, seat: int) -> bool:
        return self.id not in s.lasting

    def happen(self, s: State, seat: int) -> None:
        s.lasting += (self.id,)

    def instead(self, step: Step, s: State) -> Step:
        return QuietNight() if isinstance(step, Infections) and self.id in s.lasting else step


class QuietNight(Step, frozen=True, tag="quiet-night"):
    def run(self, s: State) -> None:
        s.lasting = without(s.lasting, OneQuietNight.id)
        s.tell(SKIPPED(cause=OneQuietNight.id))


class TeamBravo(Event):
    id = "team-bravo"
    name = _("Team Bravo")
    text = _("Place up to 2 cubes from the stockpile, together or apart, anywhere on the map.")
    icon = "boxes"
    times = 2
    needs = _("The stockpile is empty.")
    takes_place = True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, place=place) for place in s.world.population if s.stockpile)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        place_supplies(s, answer.place, from_stockpile(s, 1), self.id)


class OneCitysDiscards(Event):
    """Takes infection discards that all name one city, inside an epidemic too."""

    needs = _("A city must be on the infection discard pile.")
    can_wait = True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        city = CARDS[use.made[0].card].place if use.made else None
        return (Answer(CHOOSE, card=card) for card in infection_cards(s.infection_discard, city))

    def names(self, s: State, window: str) -> bool:
        return window == BEFORE_INTENSIFY


class ResilientPopulation(OneCitysDiscards):
    id = "resilient-population"
    name = _("Resilient Population")
    text = _(
        "Set aside 1 or 2 infection discards of one city for the rest of the game. This also "
        "works inside an epidemic, just before the discards go back on top."
    )
    icon = "shield"
    times = 2

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        set_aside(s, answer.card, self.id)
