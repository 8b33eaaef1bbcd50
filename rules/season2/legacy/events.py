"""The rationed events that the legacy deck adds."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Draw, Question, Selection
from ..acting import Actions
from ..catalogue import CARDS, PLACES
from ..cubes import add_supplies, from_reserve, place_supplies
from ..effects import PLAYED, Effect, Event, Happen, Use, effect
from ..epidemic import BEFORE_INTENSIFY
from ..hands import city_cards, discard, give, holder, holding, infection_cards
from ..infection import MAX_PLAGUE, remove_plague
from ..phrases import phrase
from ..state import State, Step
from ..tracker.infection_deck import NameTopCards
from ..turn import BEFORE_EXPOSURE, GrantActions, gain_actions
from ..unsealing import hand_over
from ..verbs import CHOOSE
from .box_six import WILL_BOX, Inoculate, fits, put_in_box
from .buildings import FreeShelters
from .geography import lane_ends
from .links import FOR_GOOD, draw_link
from .monitoring import CARDS_TURNED, TurnUpCards

FORECAST = 8

WILL_SHOW = phrase("will-show", _("This shows the next infection cards."))
WILL_TURN = phrase("will-turn", _("This turns up {card_count} from the player deck."))
SHIFTED = phrase("cubes-shifted", _("{cause} moved {cubes} from {place} to {to}."))
WHAT_ORDER = phrase("forecast-order", _("Put the infection cards back: the first on top."))
FORECAST_MADE = phrase("forecast", _("The next infection cards are {cards}."))


class DataTransfer(Event):
    id = "data-transfer"
    name = _("Data Transfer")
    text = _("Two players, wherever they are, swap one card each.")
    icon = "arrow-left-right"
    needs = _("Two players must each hold another card.")
    can_wait = True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        held = [(i, c) for i in s.all_seats for c in s.seats[i].hand if c != self.id]
        return (Answer(CHOOSE, card=a, take=b) for i, a in held for j, b in held if i != j)

    def involves(self, s: State, answer: Answer) -> Iterable[int]:
        return (holder(s, answer.card), holder(s, answer.take)) if answer.take else ()

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        one, other = self.involves(s, answer)
        give(s, one, other, answer.card)
        give(s, other, one, answer.take)


class Dispersal(Event):
    id = "dispersal"
    name = _("Dispersal")
    text = _("Move 3 cubes from one haven to other places on the grid, together or apart.")
    icon = "boxes"
    times = at_least = 3
    needs = _("A haven must have 3 supply cubes.")

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        stocked = (p for p, cubes in s.supplies.items() if PLACES[p].haven and cubes >= self.times)
        for haven in (use.made[0].place,) if use.made else sorted(stocked):
            yield from (Answer(CHOOSE, place=haven, to=to) for to in s.world.grid if to != haven)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        add_supplies(s, answer.place, -1)
        add_supplies(s, answer.to, 1)
        s.tell(SHIFTED(cause=self.id, cubes=1, place=answer.place, to=answer.to))


class ClearPlague(Event):
    needs = _("There is no plague on the grid.")
    icon = "heart-pulse"
    cubes = MAX_PLAGUE
    takes_place = True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, place=place) for place in s.world.grid if place in s.plague)

    def names(self, s: State, window: str) -> bool:
        return window == BEFORE_EXPOSURE and s.at(s.turn.seat) in s.plague

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        remove_plague(s, answer.place, self.cubes, self.id)


class DrasticMeasures(ClearPlague):
    id = "drastic-measures"
    name = _("Drastic Measures")
    text = _("Remove up to 2 plague cubes from the grid.")
    times = 2
    cubes = 1


class ExtendedForecast(Event):
    id = "extended-forecast"
    name = _("Extended Forecast")
    text = _("Look at the top 8 infection cards, and put them back in any order.")
    icon = "eye"
    tracked = True
    needs = _("The infection deck is empty.")

    def possible(self, s: State, seat: int) -> bool:
        return bool(s.infection_deck.layers)

    def warning(self, s: State, answer: Answer) -> Fact | None:
        return None if s.tracked else WILL_SHOW()

    def happen(self, s: State, seat: int) -> None:
        s.then(NameTopCards(FORECAST) if s.tracked else Forecast(seat))


class Forecast(Step, frozen=True, tag="forecast"):
    seat: int
    seen: int = 0

    def ask(self, s: State) -> Draw | Question:
        deck = s.infection_deck
        if self.seen < min(FORECAST, len(deck.cards)):
            return deck.peek(self.seen)
        top = deck.cards[: self.seen]
        form = Selection(CHOOSE, top, self.seen, self.seen, ordered=True)
        return Question(WHAT_ORDER(), self.seat, (Answer(CHOOSE, cards=top),), form)

    def resolve(self, s: State, answer: Answer) -> None:
        if answer.cards:
            s.infection_deck = s.infection_deck.reorder(answer.cards)
            s.tell(FORECAST_MADE(cards=answer.cards))
        else:
            s.infection_deck = s.infection_deck.look(self.seen, answer.card)
            s.then(Forecast(self.seat, self.seen + 1))


class HiddenStockpile(Event):
    id = "hidden-stockpile"
    name = _("Hidden Stockpile")
    text = _("Place up to 6 cubes from the reserve where a pawn stands.")
    icon = "boxes"
    needs = _("The reserve is empty.")
    takes_place = True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        for place in dict.fromkeys(player.place for player in s.seats):
            for count in range(1, min(6, s.reserve) + 1):
                yield Answer(CHOOSE, place=place, count=count)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        place_supplies(s, answer.place, from_reserve(s, answer.count), self.id)


class ItWorkedTheFirstTime(Event):
    id = "it-worked-the-first-time"
    name = _("It Worked the First Time")
    text = _("Play a rationed event from the player discard pile, now.")
    icon = "history"
    needs = _("A rationed event that could be played now must be on the discard pile.")

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        for card in s.player_discard:
            again = CARDS[card].kind == "rationed" and card != self.id
            if again and effect(CARDS[card].feature).possible(s, use.seat):
                yield Answer(CHOOSE, card=card)

    def possible(self, s: State, seat: int) -> bool:
        played = s.copy()  # the other event has to work without this card in hand
        discard(played, seat, *holding(s, seat, self.id), quietly=True)
        return super().possible(played, seat)

    def names(self, s: State, window: str) -> bool:
        return window == BEFORE_EXPOSURE and any(each.names(s, window) for each in self._others(s))

    def urgent(self, s: State) -> bool:
        return any(each.urgent(s) for each in self._others(s))

    def _others(self, s: State) -> Iterable[Effect]:
        events = (CARDS[card] for card in s.player_discard if CARDS[card].kind == "rationed")
        return (effect(card.feature) for card in events if card.feature != self.id)

    def choice_warning(self, s: State, use: Use, answer: Answer) -> Fact | None:
        event = CARDS[answer.card].feature
        return effect(event).warning(s, Answer(event, by=use.seat, card=answer.card))

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        event = CARDS[answer.card].feature
        s.tell(PLAYED(who=s.who(use.seat), term=event))
        s.then(Happen(event, use.seat))


class ExtendedTime(Event):
    id = "extended-time"
    name = _("Extended Time")
    text = _("During an action phase: the current player gains 3 actions.")
    icon = "hourglass"
    needs = _("It can only be played while a player is taking actions.")
    can_wait = True

    def possible(self, s: State, seat: int) -> bool:
        return s.awaits(Actions) and not s.awaits(GrantActions) and not s.turn.forfeited

    def happen(self, s: State, seat: int) -> None:
        gain_actions(s, 3, self.id)


class InoculationUnit(Event):
    id = "inoculation-unit"
    name = _("Inoculation Unit")
    text = _(
        "Put up to 3 infection discards of any cities in package 6, once you have opened it. "
        "This also works inside an epidemic, just before the discards go back on top."
    )
    icon = "syringe"
    times = 3
    needs = _(
        "Package 6 must be open and have room, and a city must be on the infection discard pile."
    )
    can_wait = True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        if Inoculate.id in s.world.rules:
            cards = infection_cards(s.infection_discard)
            yield from (Answer(CHOOSE, card=card) for card in cards if fits(s, card))

    def names(self, s: State, window: str) -> bool:
        return window == BEFORE_INTENSIFY

    def choice_warning(self, s: State, use: Use, answer: Answer) -> Fact | None:
        return WILL_BOX(card=answer.card)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        put_in_box(s, answer.card, self.id)


class ExpeditionaryVoyage(Event):
    id = "expeditionary-voyage"
    name = _("Expeditionary Voyage")
    text = _("The current player charts a sea lane for free, across any number of red lines.")
    icon = "ship"
    needs = _("The current player must be in a port from which a new lane can be drawn.")
    can_wait = True
    takes_place = True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        ports = lane_ends(s.world, s.at(s.turn.seat), any_red_lines=True)
        return (Answer(CHOOSE, place=port) for port in ports)

    def choice_warning(self, s: State, use: Use, answer: Answer) -> Fact | None:
        return FOR_GOOD(place=answer.place)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        draw_link(s, s.turn.seat, answer.place, "lane")


class CautiousApproach(Event):
    id = "cautious-approach"
    name = _("Cautious Approach")
    text = _(
        "The current player draws 4 cards and keeps the city cards. The rest are discarded, "
        "and epidemics among them do nothing."
    )
    icon = "footprints"
    needs = _("The player deck must have 4 cards.")
    can_wait = True

    def possible(self, s: State, seat: int) -> bool:
        return s.player_deck.size >= CARDS_TURNED

    def warning(self, s: State, answer: Answer) -> Fact | None:
        return WILL_TURN(card_count=CARDS_TURNED)

    def happen(self, s: State, seat: int) -> None:
        s.then(TurnUpCards(self.id), KeepCityCards())


class KeepCityCards(Step, frozen=True, tag="keep-city-cards"):
    def run(self, s: State) -> None:
        for card in city_cards(s.player_discard[-CARDS_TURNED:]):
            hand_over(s, s.turn.seat, card)


class ShelterEvent(FreeShelters, Event):
    needs = _("There must be a shelter left, and a city on the grid without one.")
    icon = "tent"
    takes_place = True

    def names(self, s: State, window: str) -> bool:
        return window == BEFORE_EXPOSURE


class MobileShelters(ShelterEvent):
    id = "mobile-shelters"
    name = _("Mobile Shelters")
    text = _("Build 2 shelters in any cities on the grid.")
    times = at_least = 2
