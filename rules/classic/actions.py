"""The eight actions that every member of the team has."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer
from ..kernel.verbs import GIVE, TAKE
from .acting import Action
from .catalogue import CARDS, CITY_CARD, Ids
from .consent import named_seat
from .disease import check_eradicated, treat, treatable
from .hands import city_cards, discard, give, is_open, show
from .hooks import Feature
from .movement import Travel, trips
from .phrases import phrase
from .pieces import Put, Station, hubs
from .settings import Role
from .state import CURED, State

CURE_SIZE = 5

DISCOVERED = phrase("cured", _("{who} discovered the cure for {term}!"), "good")


class Drive(Travel):
    id = "drive"
    name = _("Drive / Ferry")
    text = _("Move along a line to the next place.")
    icon = "truck"

    def routes(self, s: State, seat: int, start: str) -> Iterable[Answer]:
        return trips(self.id, start, s.board.neighbours[start])


class DirectFlight(Travel):
    id = "direct-flight"
    name = _("Direct Flight")
    text = _("Discard a city’s card to fly there.")
    needs = _("It takes the card of another city.")
    icon = "plane"

    def routes(self, s: State, seat: int, start: str) -> Iterable[Answer]:
        flights = SHOWN if s.rules(seat).first(Feature.waives_card, seat, self) else PAID
        answers = []
        for card in s.seats[seat].hand:
            if card in flights and flights[card].place != start:
                answers.append(flights[card])
        return answers

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        if not answer.card:
            show(s, CITY_CARD[answer.place])
        super().perform(s, seat, answer)


PAID = {card: Answer(DirectFlight.id, card=card, place=city) for city, card in CITY_CARD.items()}
SHOWN = {card: Answer(DirectFlight.id, place=city) for city, card in CITY_CARD.items()}


class CharterFlight(Travel):
    id = "charter-flight"
    name = _("Charter Flight")
    text = _("Discard the card of the city that you are in to fly anywhere.")
    needs = _("It takes the card of the city that you are in.")
    icon = "send"

    def routes(self, s: State, seat: int, start: str) -> Iterable[Answer]:
        card = CITY_CARD.get(start)
        return trips(self.id, start, s.board.places, card) if card in s.seats[seat].hand else ()


class ShuttleFlight(Travel):
    id = "shuttle-flight"
    name = _("Shuttle Flight")
    text = _("Fly from one research station to another.")
    needs = _("It takes a research station here, and another elsewhere.")
    icon = "arrow-left-right"

    def routes(self, s: State, seat: int, start: str) -> Iterable[Answer]:
        stations = hubs(s, seat)
        return trips(self.id, start, stations) if start in stations else ()


class BuildStation(Action):
    id = "build-station"
    name = _("Build a Research Station")
    text = _("Discard the card of the city that you are in to build there.")
    needs = _("It takes the card of the city that you are in, and no station there yet.")
    icon = "house"

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        if here in s.placed(Station.id):
            return ()
        if s.rules(seat).first(Feature.waives_card, seat, self):
            return (Answer(self.id),)
        card = CITY_CARD.get(here, "")
        return (Answer(self.id, card=card),) if card in s.seats[seat].hand else ()

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        if answer.card:
            discard(s, seat, answer.card)
        s.then(Put(Station.id, s.at(seat), seat))


class Treat(Action):
    id = "treat"
    name = _("Treat Disease")
    text = _("Remove 1 cube where you are, or all of one colour if it has a cure.")
    needs = _("It takes a cube here that can be treated.")
    icon = "syringe"

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        return [Answer(self.id, pick=c) for c in treatable(s, here)] if here in s.cubes else ()

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        treat(s, seat, s.at(seat), answer.pick)


class Handover(Action):
    """Passes a card between two pawns that meet. From a hidden hand, its owner picks the card."""

    def cards(self, s: State, giver: int) -> Ids:
        raise NotImplementedError(self.id)

    def takings(self, s: State, other: int) -> list[Answer]:
        if is_open(s, other):
            return [Answer(self.id, pick=TAKE, card=c, seat=other) for c in self.cards(s, other)]
        return [Answer(self.id, pick=TAKE, seat=other)] if s.seats[other].hand else []

    def involves(self, s: State, answer: Answer) -> Iterable[int]:
        return named_seat(answer)

    def asks_for(self, s: State, answer: Answer) -> Ids | None:
        return None if answer.card or answer.seat is None else self.cards(s, answer.seat)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        assert answer.seat is not None
        giver, taker = (seat, answer.seat) if answer.pick == GIVE else (answer.seat, seat)
        give(s, giver, taker, answer.card)


class ShareKnowledge(Handover):
    id = "share-knowledge"
    name = _("Share Knowledge")
    text = _("Give the card of the city that you are in to a player there, or take it from them.")
    needs = _("It takes another pawn here, and this city’s card in one of your hands.")
    icon = "handshake"

    def cards(self, s: State, giver: int) -> Ids:
        player = s.seats[giver]
        card = CITY_CARD.get(player.place, "")
        here = (card,) if card in player.hand else ()
        return s.rules(giver).fold(Feature.shareable, here, s, giver)

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        answers = []
        for other in s.with_seat(seat):
            for card in self.cards(s, seat):
                answers.append(Answer(self.id, pick=GIVE, card=card, seat=other))
            answers += self.takings(s, other)
        return answers


class Cure(Action):
    """A way to discover a cure at a research station."""

    icon = "flask-conical"
    fewest = 3  # cards, under any rules, so smaller hands need no look

    def sets(self, s: State, seat: int, colour: str, size: int) -> Iterable[Ids]:
        """The sets of cards that will do, where the usual way takes `size` cards."""
        return combinations(cure_cards(s, seat, colour), size)

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        able = len(s.seats[seat].hand) >= self.fewest and here in s.placed(Station.id)
        return self._cures(s, seat) if able else ()

    def _cures(self, s: State, seat: int) -> Iterator[Answer]:
        rules = s.rules(seat)
        for colour in s.supply:
            if colour not in s.cures:
                size = rules.fold(Feature.cure_size, CURE_SIZE, s, seat, colour)
                for cards in self.sets(s, seat, colour, size):
                    if not rules.first(Feature.spoils_cure, s, colour, cards):
                        yield Answer(self.id, pick=colour, cards=cards)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        colour = s.turn.just_cured = answer.pick
        discard(s, seat, *answer.cards)
        s.cures = s.cures | {colour: CURED}
        s.tell(DISCOVERED(who=s.who(seat), term=colour))
        check_eradicated(s, colour)
        s.rules(seat).each(Feature.cured, s, seat, colour)


class DiscoverCure(Cure):
    id = "discover-cure"
    name = _("Discover a Cure")
    text = _("At a research station, discard 5 city cards of one colour to cure its disease.")
    needs = _("It takes a research station here, and enough cards of an uncured colour.")
    fewest = CURE_SIZE - 1


@lru_cache(maxsize=1024)
def _of_colour(hand: Ids, colour: str) -> Ids:
    return tuple(card for card in city_cards(hand) if CARDS[card].colour == colour)


def cure_cards(s: State, seat: int, colour: str) -> Ids:
    cards = _of_colour(s.seats[seat].hand, colour)
    return s.rules(seat).fold(Feature.cure_cards, cards, s, seat, colour)


class TeamRole(Role):
    """Has the eight actions, and then its own `abilities`."""

    abilities: Ids = ()

    def __init__(self) -> None:
        travel = (Drive, DirectFlight, CharterFlight, ShuttleFlight)
        basics = (*travel, BuildStation, Treat, ShareKnowledge, DiscoverCure)
        self.includes = (*(action.id for action in basics), *self.abilities)
