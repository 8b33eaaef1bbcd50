"""The five events of the base game."""

from collections.abc import Iterable

from ...kernel.decks import without
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ...kernel.verbs import CHOOSE
from ..catalogue import CARDS
from ..consent import named_seat
from ..effects import WHICH_CARD, WHICH_PLACE, WHICH_PLAYER, Event, Use
from ..infection import BeginInfections
from ..lasting import lapse, last
from ..moments import BEFORE_INFECTIONS, BEFORE_INTENSIFY
from ..movement import may_leave, move
from ..peeking import rearrange
from ..phrases import phrase
from ..pieces import Put, Station
from ..state import State, Step

SKIPPED = phrase("infections-skipped", _("{cause}: the infection phase was skipped."), "good")
LEFT_THE_GAME = phrase("card-removed", _("{cause} took {card} out of the game."), "good")


class Airlift(Event):
    id = "airlift"
    name = _("Airlift")
    text = _("Fly one pawn to any place on the map, if its player agrees.")
    icon = "plane"
    times = at_least = 2
    asks = (WHICH_PLAYER, WHICH_PLACE)
    needs = _("No pawn can be moved.")
    takes_place = True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        if not use.made:
            return (Answer(CHOOSE, seat=seat) for seat in s.team if may_leave(s, seat))
        pawn, here = use.pawn, s.at(use.pawn)
        return [Answer(CHOOSE, seat=pawn, place=to) for to in s.board.places if to != here]

    def involves(self, s: State, answer: Answer) -> Iterable[int]:
        return named_seat(answer) if answer.place else ()

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        if answer.place:
            move(s, use.pawn, answer.place, self, self.id)


class Forecast(Event):
    id = "forecast"
    name = _("Forecast")
    text = _("See the next 6 infection cards, and choose the order in which they will come.")
    icon = "telescope"
    needs = _("The infection deck is empty.")
    urgent = (BEFORE_INFECTIONS,)
    reveals = True

    def possible(self, s: State, seat: int) -> bool:
        return bool(s.infection_deck.layers)

    def happen(self, s: State, seat: int) -> None:
        rearrange(s, "infection_deck", 6, seat, self.id)


class GovernmentGrant(Event):
    id = "government-grant"
    name = _("Government Grant")
    text = _("Put a research station anywhere, without a card.")
    icon = "house"
    asks = (WHICH_PLACE,)
    urgent = ()
    takes_place = True

    def possible(self, s: State, seat: int) -> bool:
        return True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        built = s.placed(Station.id)
        return [Answer(CHOOSE, place=place) for place in s.board.places if place not in built]

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        s.then(Put(Station.id, answer.place, use.seat))


class OneQuietNight(Event):
    id = "one-quiet-night"
    name = _("One Quiet Night")
    text = _("The next infection phase does not happen.")
    icon = "moon"
    skips_infections = True
    needs = _("The next infection phase is called off already.")
    urgent = (BEFORE_INFECTIONS,)

    def possible(self, s: State, seat: int) -> bool:
        return self.id not in s.lasting

    def happen(self, s: State, seat: int) -> None:
        last(s, self.id)

    def instead(self, step: Step, s: State) -> Step:
        return QuietNight() if isinstance(step, BeginInfections) else step


class QuietNight(Step, frozen=True, tag="quiet-night"):
    def run(self, s: State) -> None:
        lapse(s, OneQuietNight.id, quietly=True)
        s.tell(SKIPPED(cause=OneQuietNight.id))


class ResilientPopulation(Event):
    id = "resilient-population"
    name = _("Resilient Population")
    text = _(
        "Take one city out of the infection discards for good. This also works inside an "
        "epidemic, just before the discards go back on top."
    )
    icon = "shield"
    names = (BEFORE_INTENSIFY,)
    asks = (WHICH_CARD,)
    needs = _("A city must be on the infection discard pile.")
    urgent = ()

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, card=card) for card in s.infection_discard if CARDS[card].place)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        s.infection_discard = without(s.infection_discard, answer.card)
        s.removed += (answer.card,)
        s.tell(LEFT_THE_GAME(cause=self.id, card=answer.card))
