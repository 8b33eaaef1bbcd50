"""The actions that make, carry and hand over supplies, and the one that hands over a card."""

from collections.abc import Iterable

from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ...kernel.verbs import GIVE, TAKE
from ..consent import WithConsent
from ..cubes import add_supplies, carry, from_reserve, from_stockpile
from ..hands import city_cards, give
from ..hooks import Feature
from ..phrases import phrase
from ..state import State

MADE = phrase("made-supplies", _("{who} made {cubes}."))
DELIVERED = phrase("delivered", _("{who} delivered {cubes} to {place}."))
PICKED_UP = phrase("picked-up", _("{who} picked up {cubes} in {place}."))
TRANSFERRED = phrase("transferred", _("{who} handed {cubes} to {other}."))


def make_supplies(s: State, seat: int, *, extra: int = 0, reserve: bool = False) -> None:
    wanted = s.rules(seat).fold(Feature.supplies_made, 1 + extra, s, seat)
    cubes = from_reserve(s, wanted) if reserve else 0
    cubes += from_stockpile(s, wanted - cubes)
    s.tell(MADE(who=s.who(seat), cubes=cubes))
    carry(s, seat, cubes)


class MakeSupplies(Feature):
    id = "make-supplies"
    kind = "action"
    name = _("Make Supplies")
    text = _("Take 1 supply cube from the stockpile and carry it.")
    needs = _("The stockpile is empty.")
    icon = "package-plus"

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        if s.stockpile:
            yield Answer(self.id)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        make_supplies(s, seat)


class Delivery(Feature):
    def options(self, s: State, seat: int) -> Iterable[Answer]:
        rules = s.rules(seat)
        most = rules.fold(Feature.deliverable, s.seats[seat].cubes)
        here: tuple[str, ...] = (s.at(seat),)
        for place in rules.fold(Feature.delivery_places, here, s, seat):
            for count in range(1, most + 1):
                yield Answer(self.id, place=place, count=count)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        s.seats[seat].cubes -= answer.count
        add_supplies(s, answer.place, answer.count)
        s.tell(DELIVERED(who=s.who(seat), cubes=answer.count, place=answer.place))


class DeliverSupplies(Delivery):
    id = "deliver-supplies"
    kind = "action"
    name = _("Deliver Supplies")
    text = _("Put any number of the cubes you carry on the place where you stand.")
    needs = _("You need cubes to deliver. Make some, or pick some up.")
    icon = "truck"


class PickUpSupplies(Feature):
    id = "pick-up-supplies"
    kind = "action"
    name = _("Pick Up Supplies")
    text = _("Take any number of cubes from the place where you stand. Free.")
    needs = _("There are no supply cubes where you stand.")
    icon = "hand"
    free = True

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        return (Answer(self.id, count=n + 1) for n in range(s.supplies.get(s.at(seat), 0)))

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        add_supplies(s, s.at(seat), -answer.count)
        s.tell(PICKED_UP(who=s.who(seat), cubes=answer.count, place=s.at(seat)))
        carry(s, seat, answer.count)


class Exchange(WithConsent):
    """Something given to or taken from another player, who has to agree."""

    @staticmethod
    def directions(seat: int, others: list[int]) -> Iterable[tuple[str, int, int]]:
        """Each way round: its word, the other seat, and the seat that gives."""
        for other in others:
            yield GIVE, other, seat
            yield TAKE, other, other

    @staticmethod
    def giver_and_taker(seat: int, answer: Answer) -> tuple[int, int]:
        assert answer.seat is not None
        return (seat, answer.seat) if answer.pick == GIVE else (answer.seat, seat)


class TransferSupplies(Exchange):
    id = "transfer-supplies"
    kind = "action"
    name = _("Transfer Supplies")
    text = _("Give cubes to a character at your place, or take some if they agree. Free.")
    needs = _("Two characters must share a place, and one of them must carry cubes.")
    icon = "arrow-left-right"
    free = True

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        others = s.rules(seat).fold(Feature.transfer_partners, s.with_seat(seat), s, seat)
        for direction, other, giver in self.directions(seat, others):
            for count in range(1, s.seats[giver].cubes + 1):
                yield Answer(self.id, pick=direction, seat=other, count=count)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        giver, taker = self.giver_and_taker(seat, answer)
        s.seats[giver].cubes -= answer.count
        s.tell(TRANSFERRED(who=s.who(giver), cubes=answer.count, other=s.who(taker)))
        carry(s, taker, answer.count)


class CardExchange(Exchange):
    def perform(self, s: State, seat: int, answer: Answer) -> None:
        give(s, *self.giver_and_taker(seat, answer), answer.card)


class ShareKnowledge(CardExchange):
    id = "share-knowledge"
    kind = "action"
    name = _("Share Knowledge")
    text = _("In a city with another character, give or take that city's card, if they agree.")
    needs = _("Two characters must be in the same city, and one must hold that city's card.")
    icon = "handshake"

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        for direction, other, giver in self.directions(seat, s.with_seat(seat)):
            for card in city_cards(s.seats[giver].hand, s.at(seat)):
                yield Answer(self.id, pick=direction, seat=other, card=card)
