"""The seven roles of the base game."""

from collections.abc import Iterable

from ...kernel.decks import without
from ...kernel.facts import gettext_noop as _
from ...kernel.hooks import InForce
from ...kernel.prompts import Answer
from ..acting import Action, Offer
from ..actions import BuildStation, TeamRole
from ..catalogue import CARDS, Ids
from ..disease import MOST_CUBES, colours_in, remove_cubes
from ..hands import DISCARDED, city_cards
from ..hooks import Feature
from ..modules.vaccine import has_dose, vaccinate
from ..movement import Travel, free_to_leave, trips
from ..phrases import phrase
from ..pieces import hubs
from ..state import State

STORED = phrase("event-stored", _("{who} took {card} onto the role card."), "good")


class StoreEvent(Action):
    id = "store-event"
    name = _("Store an Event")
    text = _("Take an event from the discard pile onto your role card.")
    needs = _("It takes a discarded event, and none on your role card.")
    icon = "package-plus"

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        cards = () if s.seats[seat].kept else s.player_discard
        return [Answer(self.id, card=card) for card in cards if CARDS[card].kind == "event"]

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        s.player_discard = without(s.player_discard, answer.card)
        s.seats[seat].kept += (answer.card,)
        s.tell(STORED(who=s.who(seat), card=answer.card))


class ContingencyPlanner(TeamRole):
    id = "contingency-planner"
    name = _("Contingency Planner")
    text = _(
        "For an action, keep one discarded event outside your hand. When you play it, it leaves "
        "the game."
    )
    icon = "clipboard-list"
    abilities = (StoreEvent.id,)

    def role_left(self, s: State, seat: int) -> None:
        if kept := s.seats[seat].kept:
            s.player_discard += kept
            s.seats[seat].kept = ()
            s.tell(DISCARDED(who=self.id, cards=kept))


class Dispatch(Travel):
    id = "dispatch"
    name = _("Join Another Pawn")
    text = _("Move any pawn to a place where another stands.")
    needs = _("It takes pawns in different places.")
    icon = "users"

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        starts = [s.seats[pawn].place for pawn in s.team]
        return [
            Answer(self.id, place=place, seat=None if pawn == seat else pawn)
            for pawn in free_to_leave(s, s.team)
            for place in dict.fromkeys(starts)
            if place != starts[pawn]
        ]

    def offer(self, rules: InForce[Feature]) -> Offer:
        return self.options


class Dispatcher(TeamRole):
    id = "dispatcher"
    name = _("Dispatcher")
    text = _(
        "Spend your actions and cards to move other pawns, if their players agree. For an action, "
        "move any pawn to another."
    )
    icon = "radio"
    abilities = (Dispatch.id,)

    def pawns(self, seats: list[int], s: State, seat: int) -> list[int]:
        return list(s.team)


class Medic(TeamRole):
    id = "medic"
    name = _("Medic")
    text = _(
        "You treat all cubes of a colour at once. Where you stand, cured diseases vanish and "
        "cannot return. To clear the superbug like that, you use up a vaccine dose."
    )
    icon = "heart-pulse"

    def treats(self, cubes: int, s: State, seat: int, place: str) -> int:
        return MOST_CUBES

    def protects(self, s: State, place: str, colour: str) -> bool:
        return colour in s.cures and place == s.at(s.seat_of(self.id))

    def settle(self, s: State) -> None:
        if not s.cures:
            return
        seat = s.seat_of(self.id)
        for colour in colours_in(s, s.at(seat)):
            if colour not in s.cures:
                continue
            if not s.rules().first(Feature.untreatable, colour):
                remove_cubes(s, s.at(seat), colour, MOST_CUBES, self.id)
            elif has_dose(s, seat):
                vaccinate(s, seat, s.at(seat))


class OperationsFlight(Travel):
    id = "operations-flight"
    name = _("Operations Flight")
    text = _("Once a turn, discard any city card to fly from a research station to anywhere.")
    needs = _("It takes a research station here, and a city card.")
    icon = "send"
    once = True

    def routes(self, s: State, seat: int, start: str) -> Iterable[Answer]:
        answers: list[Answer] = []
        for card in city_cards(s.seats[seat].hand) if start in hubs(s, seat) else ():
            answers += trips(self.id, start, s.board.places, card)
        return answers


class OperationsExpert(TeamRole):
    id = "operations-expert"
    name = _("Operations Expert")
    text = _(
        "You build research stations without a card. Once a turn, any city card flies you from a "
        "station to anywhere."
    )
    icon = "hammer"
    abilities = (OperationsFlight.id,)

    def waives_card(self, seat: int, action: Feature) -> bool:
        return action.id == BuildStation.id


class QuarantineSpecialist(TeamRole):
    id = "quarantine-specialist"
    name = _("Quarantine Specialist")
    text = _("No cubes are placed and nothing breaks out where you stand, or one step away.")
    icon = "shield"

    def protects(self, s: State, place: str, colour: str) -> bool:
        here = s.at(s.seat_of(self.id))
        return place == here or place in s.board.neighbours[here]


class Researcher(TeamRole):
    id = "researcher"
    name = _("Researcher")
    text = _("When knowledge is shared, any city card may pass from your hand, on either turn.")
    icon = "book-open"

    def shareable(self, cards: Ids, s: State, seat: int) -> Ids:
        return tuple(dict.fromkeys(cards + city_cards(s.seats[seat].hand)))


class Scientist(TeamRole):
    id = "scientist"
    name = _("Scientist")
    text = _("Your cures take 1 card fewer.")
    icon = "flask-conical"

    def cure_size(self, count: int, s: State, seat: int, colour: str) -> int:
        return count - 1
