"""Mutation: a fifth disease that turns up at the bottom of the infection deck."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import CARDS, PURPLE, Ids, cards_of
from ..disease import BY_CARD, BY_DIE, Wave, infect
from ..hooks import Feature
from ..infection import BottomCard
from ..phrases import phrase
from ..state import State
from .purple import PurpleDisease

CAME_UP = phrase("came-up", _("A {term} card came off the infection deck."), "bad")
NO_EFFECT = phrase("no-purple", _("It had no effect, as purple is eradicated."), "good")
NO_MUTATIONS = phrase("risk-without-mutations", _("Cubes that mutations bring are not counted."))


class Mutating(Feature):
    """Puts purple cubes in the cities of some cards from the bottom of the infection deck."""

    kind = "mutation"
    icon = "sparkles"
    precedence = 2
    cards = 1
    cubes = 1

    def drawn(self, s: State, card: str) -> None:
        if CARDS[card].for_infection_deck:
            s.infection_discard += (card,)
            s.tell(CAME_UP(term=self.id))
        else:
            s.player_discard += (card,)
        if s.eradicated(PURPLE):
            s.tell(NO_EFFECT())
        else:
            s.then(*[BottomCard(self.id)] * self.cards)

    def bottom_card(self, s: State, card: str) -> None:
        infect(s, CARDS[card].place, PURPLE, self.cubes, Wave(self.id))


class MutationCard(Mutating):
    id = "mutation-card"
    name = _("Mutation")
    text = _("The bottom infection card’s city gets 1 purple cube. This counts as one draw.")


class MutationThreatens(Mutating):
    id = "mutation-threatens"
    name = _("The Mutation Threatens")
    text = _("The bottom infection card’s city gets 3 purple cubes.")
    cubes = 3


class MutationSpreads(Mutating):
    id = "mutation-spreads"
    name = _("The Mutation Spreads")
    text = _("The cities of the bottom 3 infection cards get 1 purple cube each.")
    cards = 3


class MutationIntensifies(Mutating):
    id = "mutation-intensifies"
    name = _("The Mutation Intensifies")
    text = _("Every place with exactly 2 purple cubes gets a third.")

    def drawn(self, s: State, card: str) -> None:
        s.player_discard += (card,)
        for place in s.places_with(PURPLE):
            if s.count(place, PURPLE) == 2:
                infect(s, place, PURPLE, 1, Wave(self.id))


class Mutation(PurpleDisease):
    id = "mutation"
    name = _("Mutation")
    text = _(
        "A purple disease with only 12 cubes appears. Cure it with any 5 city cards, one of a city "
        "that has it; or have none of it on the map when the other four are cured."
    )
    icon = "sparkles"
    grows_by = (BY_CARD, BY_DIE)

    def board_prepared(self, s: State) -> None:
        s.infection_discard += cards_of(feature=MutationCard.id)

    def shuffled_in(self) -> Ids:
        return cards_of("mutation")

    def uncounted(self) -> Iterable[Fact]:
        return (NO_MUTATIONS(),)
