"""The twelve later abilities."""

from collections.abc import Iterable
from itertools import combinations

from msgspec import structs

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Question
from ...kernel.verbs import TAKE
from ..catalogue import CARDS, PLACES
from ..content.abilities import Trade
from ..content.building import Recon
from ..content.supplies import CardExchange
from ..cubes import from_reserve, place_supplies
from ..exposure import Expose
from ..hands import city_cards, discard, of_colour, retrieve
from ..payment import Price
from ..phrases import phrase
from ..spending import Ability
from ..state import State, Step
from ..verbs import DECLINE, DISCARD
from .box_six import WILL_UNBOX, boxed, take_from_box
from .hollow_men import HollowMen, Luring, occupied, remove_one
from .links import Linking, SeaLane, SupplyLine
from .searches import Search, Searching

FIGHT = phrase("fight-free", _("{term}: does {who} discard a card to avoid exposure?"))
FOUGHT = phrase("fought-free", _("{cause} got {who} past the Hollow Men."), "good")


class Outrider(Ability):
    id = "outrider"
    name = _("Outrider")
    text = _("A recon costs you 1 card fewer.")
    cost = 3

    def card_price(self, price: Price) -> Price:
        if price.purpose != Recon.id:
            return price
        return structs.replace(price, cards=price.cards - 1, different=max(0, price.different - 1))


class Facilitator(CardExchange, Ability):
    id = "facilitator"
    name = _("Facilitator")
    text = _("Once a turn, as an action: take any one card from a character at your place.")
    needs = _("Another character with a card must stand where you do.")
    cost = 2
    once = True

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        for other in s.with_seat(seat):
            for card in s.seats[other].hand:
                yield Answer(self.id, pick=TAKE, card=card, seat=other)


class Foreman(Ability):
    id = "foreman"
    name = _("Foreman")
    text = _("A supply line costs you 1 cube fewer.")
    cost = 2

    def cube_price(self, cubes: int, action: str) -> int:
        return cubes - (action == SupplyLine.id)


class Lookout(Searching, Ability):
    id = "lookout"
    name = _("Lookout")
    text = _("You can search with your city's card from the discard pile, and you keep the card.")
    needs = _("Your city's card must be on the discard pile, with a box still unscratched.")
    cost = 2
    counts_as = Search.id

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        return self.boxes(s, seat, s.player_discard)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        retrieve(s, seat, answer.card, self.id)
        super().perform(s, seat, answer)


class Scout(Ability):
    id = "scout"
    name = _("Scout")
    text = _("You need no supply centre for a recon.")
    cost = 2

    def waives_centre(self, s: State, seat: int) -> bool:
        return True


class Smuggler(Ability):
    id = "smuggler"
    name = _("Smuggler")
    text = _("As an action: discard a city card to send 1 reserve cube to that city.")
    needs = _("You need a city card, and the reserve needs a cube.")
    cost = 1

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        return (Answer(self.id, card=c) for c in city_cards(s.seats[seat].hand) if s.reserve)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        discard(s, seat, answer.card)
        place_supplies(s, CARDS[answer.card].place, from_reserve(s, 1), self.id)


class Investigator(Trade, Ability):
    id = "investigator"
    name = _("Investigator")
    text = _(
        "Once a turn, as an action: discard any card, and take any city card from the discards."
    )
    cost = 3
    once = True

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        for card in s.seats[seat].hand:
            yield from (Answer(self.id, card=card, take=c) for c in city_cards(s.player_discard))


class Soldier(Ability):
    id = "soldier"
    name = _("Soldier")
    text = _("On leaving a city, discard a card of its colour and Hollow Men do not expose you.")
    cost = 2

    def instead(self, step: Step, s: State) -> Step:
        return FightFree(step) if isinstance(step, Expose) and step.cause == HollowMen.id else step


class FightFree(Step, frozen=True, tag="fight-free"):
    exposure: Expose

    def ask(self, s: State) -> Question | None:
        seat = self.exposure.seat
        cards = of_colour(s, s.seats[seat].hand, PLACES[s.at(seat)].colour)
        answers = (*(Answer(DISCARD, card=card) for card in cards), DECLINE)
        return Question(FIGHT(term=Soldier.id, who=s.who(seat)), seat, answers) if cards else None

    def run(self, s: State) -> None:
        s.then(self.exposure)

    def resolve(self, s: State, answer: Answer) -> None:
        if answer == DECLINE:
            self.run(s)
        else:
            discard(s, self.exposure.seat, answer.card)
            s.tell(FOUGHT(cause=Soldier.id, who=self.exposure.who))


class Navigator(Linking, Ability):
    id = "navigator"
    name = _("Navigator")
    text = _("Once a turn, chart a sea lane for no cubes. It still takes an action.")
    needs = _("You need a port that a lane from your grid port can reach.")
    cost = 1
    once = True
    counts_as = SeaLane.id
    draws = "lane"

    def price(self, s: State, seat: int) -> int:
        return 0


class MisinformationSpecialist(Luring, Ability):
    id = "misinformation-specialist"
    name = _("Misinformation Specialist")
    text = _("As an action: send a Hollow Man from your city to an adjacent one with 2 or fewer.")
    needs = _("Your city needs a Hollow Man, and an adjacent city needs room for one.")
    cost = 2

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        here = s.at(seat)
        if s.count(HollowMen.id, here) and not PLACES[here].haven:
            yield from (each for each in self.lures(s, here) if not PLACES[each.to].haven)


class Saboteur(Ability):
    id = "saboteur"
    name = _("Saboteur")
    text = _("As an action: discard a city card to remove a Hollow Man from a city of its colour.")
    needs = _("You need a city card of the colour of a city with Hollow Men.")
    cost = 2

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        for place in occupied(s):
            for card in of_colour(s, s.seats[seat].hand, PLACES[place].colour):
                yield Answer(self.id, card=card, place=place)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        discard(s, seat, answer.card)
        remove_one(s, answer.place, self.id)


class RehabNurse(Ability):
    id = "rehab-nurse"
    name = _("Rehab Nurse")
    text = _("As an action: discard any 2 cards, and take a city card that is kept in package 6.")
    needs = _("You need 2 cards, and a city card must be kept in package 6.")
    cost = 1

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        for pair in combinations(s.seats[seat].hand, 2):
            yield from (Answer(self.id, cards=pair, take=card) for card in city_cards(boxed(s)))

    def warning(self, s: State, answer: Answer) -> Fact | None:
        return WILL_UNBOX(card=answer.take)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        discard(s, seat, *answer.cards)
        take_from_box(s, answer.take)
        s.seats[seat].hand += (answer.take,)
