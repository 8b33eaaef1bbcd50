"""The five jobs that arrive as new characters."""

from collections.abc import Iterable
from itertools import combinations

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import CARDS
from ..characters import Job
from ..content.abilities import Trade
from ..content.travel import Travel
from ..hands import WILL_DESTROY, city_cards, destroy, infection_cards
from ..state import State
from .buildings import BuildShelter, Sheltering
from .labs import LabAssisted


class Immunologist(LabAssisted, Job):
    id = "immunologist"
    name = _("Immunologist")
    text = _("When you make supplies, the cubes may come from the reserve.")
    needs = _("The reserve is empty.")
    icon = "syringe"
    home, age = "buenos-aires", 37
    from_reserve = True

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        if s.reserve:
            yield Answer(self.id)
            yield from (Answer(self.id, cards=labs) for labs in self.lab_sets(s, seat))


class Scientist(Job):
    id = "scientist"
    name = _("Scientist")
    text = _("Once a turn, for free: destroy an infection discard of the city you are in.")
    needs = _("An infection card of your city must be on the discard pile.")
    icon = "flask-conical"
    home, age = "johannesburg", 35
    free = once = True

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        return (Answer(self.id, card=c) for c in infection_cards(s.infection_discard, s.at(seat)))

    def warning(self, s: State, answer: Answer) -> Fact:
        return WILL_DESTROY(card=answer.card)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        destroy(s, answer.card)


class VectorControlExpert(Sheltering, Job):
    id = "vector-control-expert"
    name = _("Vector Control Expert")
    text = _("As an action: build a shelter in your city, with no card.")
    needs = _("You must be in a city without a shelter.")
    home, age = "wellington", 42
    counts_as = BuildShelter.id

    def payments(self, s: State, seat: int) -> Iterable[str]:
        return ("",)


class SanitationOfficer(Trade, Job):
    id = "sanitation-officer"
    name = _("Sanitation Officer")
    text = _(
        "For free, as often as you like: discard any 2 cards, and take a city or Produce "
        "Supplies card from the discards."
    )
    icon = "trash-2"
    free = True

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        wanted = [card for card in s.player_discard if CARDS[card].kind in ("city", "produce")]
        for pair in combinations(s.seats[seat].hand, 2):
            yield from (Answer(self.id, cards=pair, take=card) for card in wanted)


class Captain(Travel, Job):
    id = "captain"
    name = _("Captain")
    text = _(
        "For free, as often as you like: discard any city card, and go from your port to any "
        "port on the grid that sea lanes lead to."
    )
    icon = "ship"
    free = True

    def routes(self, s: State, seat: int) -> Iterable[tuple[str, Iterable[str]]]:
        ports = [port for port in s.world.sea_routes(s.at(seat)) if port in s.world.grid]
        return ((card, ports) for card in city_cards(s.seats[seat].hand))
