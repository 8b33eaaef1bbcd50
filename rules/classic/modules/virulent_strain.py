"""Virulent Strain: every epidemic card does something more, to one disease."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Draw
from ..catalogue import CARDS, COLOURS, PURPLE, Ids, cards_of
from ..disease import BY_CARD, BY_DIE, Doses, Wave, check_eradicated, infect
from ..epidemic import Epidemic
from ..hooks import Feature
from ..lasting import last
from ..phrases import phrase
from ..settings import Module
from ..state import CURED, State, Step
from .purple import cities_with_purple
from .quarantines import is_quarantined

CHOSEN = phrase("strain-chosen", _("The virulent strain is {term}."), "alarm")
FROM_NOW_ON = phrase("from-now-on", _("{term} applies for the rest of the game."), "bad")
CAME_BACK = phrase("came-back", _("{cause}: {term} is no longer eradicated!"), "alarm")
CUBES_LOST = phrase("cubes-lost", _("{cause} took {cubes} ({term}) out of the game."), "bad")
TWO_CUBES = phrase("two-cubes", _("{cause}: {place} is due 2 cubes rather than 1."), "bad")
ONE_MORE_CARD = phrase("one-more-card", _("{cause}: 1 more infection card will be drawn."), "bad")
NO_EXTRAS = phrase(
    "risk-without-strain", _("What an epidemic card adds of its own is not counted.")
)


class VirulentStrain(Module):
    id = "virulent-strain"
    name = _("Virulent Strain")
    text = _(
        "The disease with the most cubes at the first epidemic turns virulent, and every epidemic "
        "makes it worse in a different way."
    )
    icon = "flame"

    def epidemic_cards(self, cards: Ids) -> Ids:
        return tuple(card for card in cards_of("epidemic") if CARDS[card].feature != Epidemic.id)

    def status(self, s: State) -> Iterable[Fact]:
        return (CHOSEN(term=strain(s)),) if strain(s) else ()

    def uncounted(self) -> Iterable[Fact]:
        return (NO_EXTRAS(),)


def strain(s: State) -> str:
    return s.memory.get(VirulentStrain.id, "")


class ChooseStrain(Step, frozen=True, tag="choose-strain"):
    def ask(self, s: State) -> Draw:
        # Of the purple diseases only the superbug, which cannot be treated, can turn virulent.
        colours = (*COLOURS, PURPLE) if s.rules().first(Feature.untreatable, PURPLE) else COLOURS
        cubes = {c: sum(s.count(place, c) for place in s.cubes) for c in colours}
        return Draw.one_of("strain", tuple(c for c in colours if cubes[c] == max(cubes.values())))

    def resolve(self, s: State, answer: Answer) -> None:
        s.memory = s.memory | {VirulentStrain.id: answer.card}
        s.tell(CHOSEN(term=answer.card))


class VirulentEpidemic(Epidemic):
    def bottom_card(self, s: State, card: str) -> None:
        super().bottom_card(s, card)
        if not strain(s):
            s.then(ChooseStrain())


class Continuing(VirulentEpidemic):
    def after_intensify(self, s: State) -> None:
        last(s, self.id)
        s.tell(FROM_NOW_ON(term=self.id))


class ChronicEffect(Continuing):
    id = "chronic-effect"
    name = _("Chronic Effect")
    text = _("In the infection phase, a place with no virulent cubes gets 2 of them rather than 1.")
    order = 1  # after whatever decides the colour

    def doses(self, doses: Doses, s: State, place: str, how: str) -> Doses:
        fresh = how in (BY_CARD, BY_DIE) and not s.count(place, strain(s))
        if not fresh or s.eradicated(strain(s)) or (strain(s), 1) not in doses:
            return doses
        s.tell(TWO_CUBES(cause=self.id, place=place))
        return [(colour, 2 if colour == strain(s) else n) for colour, n in doses]


class ComplexMolecularStructure(Continuing):
    id = "complex-molecular-structure"
    name = _("Complex Molecular Structure")
    text = _("The cure for the virulent strain takes 1 card more.")

    def cure_size(self, count: int, s: State, seat: int, colour: str) -> int:
        return count + (colour == strain(s))

    def spoils_cure(self, s: State, colour: str, cards: Ids) -> bool:
        """The superbug's extra card has to be a third one of a city that has it."""
        return colour == strain(s) == PURPLE and cities_with_purple(s, cards) < 3


class GovernmentInterference(Continuing):
    id = "government-interference"
    name = _("Government Interference")
    text = _(
        "No pawn can leave a place with virulent cubes until one has been treated there in that "
        "turn, unless the place is quarantined."
    )

    def stops_move(self, s: State, seat: int) -> bool:
        here = s.at(seat)
        excused = (here, strain(s)) in s.turn.treated or is_quarantined(s, here)
        return s.count(here, strain(s)) > 0 and not excused


class RateEffect(Continuing):
    id = "rate-effect"
    name = _("Rate Effect")
    text = _("An infection phase that turns up the virulent colour draws 1 card more.")

    def infection_cards(self, count: int, s: State) -> int:
        return count + (strain(s) in s.turn.strains)

    def infection_resolved(self, s: State) -> None:
        # Each card notes two colours: its own, and the one that it brought.
        if strain(s) in s.turn.strains[-2:] and strain(s) not in s.turn.strains[:-2]:
            s.tell(ONE_MORE_CARD(cause=self.id))


class SlipperySlope(Continuing):
    id = "slippery-slope"
    name = _("Slippery Slope")
    text = _("Each outbreak of the virulent strain counts twice.")

    def worsens_outbreak(self, s: State, colour: str) -> bool:
        return colour == strain(s)


class HiddenPocket(VirulentEpidemic):
    id = "hidden-pocket"
    name = _("Hidden Pocket")
    text = _(
        "If the virulent strain is eradicated, it returns with 1 cube in each of its cities among "
        "the infection discards."
    )

    def before_intensify(self, s: State) -> None:
        colour = strain(s)
        cities = [CARDS[card].place for card in s.infection_discard if CARDS[card].colour == colour]
        if cities and s.eradicated(colour):
            s.cures = s.cures | {colour: CURED}
            s.tell(CAME_BACK(cause=self.id, term=colour))
            for city in cities:
                infect(s, city, colour, 1, Wave(self.id))
            check_eradicated(s, colour)


class UnacceptableLoss(VirulentEpidemic):
    id = "unacceptable-loss"
    name = _("Unacceptable Loss")
    text = _("4 cubes of the virulent strain leave the supply for good.")

    def before_intensify(self, s: State) -> None:
        colour = strain(s)
        lost = min(4, s.supply[colour])
        s.supply[colour] -= lost
        s.stock = s.stock | {colour: s.stock[colour] - lost}
        s.tell(CUBES_LOST(cause=self.id, cubes=lost, term=colour))


class UncountedPopulations(VirulentEpidemic):
    id = "uncounted-populations"
    name = _("Uncounted Populations")
    text = _("Every place with exactly 1 virulent cube gets a second.")

    def before_intensify(self, s: State) -> None:
        colour = strain(s)
        for place in s.places_with(colour):
            if s.count(place, colour) == 1:
                infect(s, place, colour, 1, Wave(self.id))
