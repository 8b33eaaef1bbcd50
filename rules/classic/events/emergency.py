"""The seven events from State of Emergency."""

from collections.abc import Iterable
from typing import ClassVar

from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Question
from ...kernel.verbs import AGREE, CHOOSE, DECLINE, DISCARD
from ..consent import named_seat
from ..effects import WHICH_PLACE, WHICH_PLAYER, Event, Use
from ..ending import settle
from ..hands import city_cards, give, is_open
from ..hooks import FEATURES
from ..infection import infection_rate
from ..lasting import lapse, last
from ..modules.quarantines import Marker, Quarantines, is_quarantined
from ..moments import BEFORE_INFECTIONS, BETWEEN_CARDS
from ..movement import may_leave, move
from ..peeking import Look, rearrange, top_cards
from ..phrases import phrase
from ..pieces import Put
from ..state import State, Step
from .brink import ForOnePlayer
from .rushing import can_rush, rush

INVITED = phrase("invited", _("{term}: does {who} come to {place}?"))
WHICH_HOST = phrase("which-host", _("{term}: {who} picks the player whom the others may join."))
WHICH_TO_DISMISS = phrase("which-to-dismiss", _("{term}: {who} picks the card to discard unused."))
WHAT_TO_SEND = phrase("what-to-send", _("{term}: {who} picks a card, and who gets it."))
DISMISSED = phrase("dismissed", _("{cause}: {card} was discarded without effect."), "good")


class AdvanceTeam(Event):
    id = "advance-team"
    name = _("Advance Team")
    text = _("The next outbreak is stopped, if it comes before the active player’s next turn.")
    icon = "tent"
    expansion = stays = True

    def possible(self, s: State, seat: int) -> bool:
        return True

    def happen(self, s: State, seat: int) -> None:
        last(s, self.id, turns=len(s.team))

    def stops_outbreak(self, s: State, place: str) -> bool:
        lapse(s, self.id, quietly=True)
        return True


class EmergencyConference(Event):
    id = "emergency-conference"
    name = _("Emergency Conference")
    text = _("Pick a player. Every other pawn may move to theirs.")
    icon = "users"
    asks = (WHICH_HOST,)
    expansion = True
    needs = _("A pawn must be able to join another.")

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, seat=host) for host in s.team if self._guests(s, host))

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        assert answer.seat is not None
        s.then(*(Invite(seat, s.at(answer.seat)) for seat in self._guests(s, answer.seat)))

    def _guests(self, s: State, host: int) -> list[int]:
        return [seat for seat in s.team if s.at(seat) != s.at(host) and may_leave(s, seat)]


class Invite(Step, frozen=True, tag="invite"):
    seat: int
    place: str

    def ask(self, s: State) -> Question:
        text = INVITED(term=EmergencyConference.id, who=s.who(self.seat), place=self.place)
        return Question(text, self.seat, (AGREE, DECLINE))

    def resolve(self, s: State, answer: Answer) -> None:
        if answer == AGREE:
            move(s, self.seat, self.place, FEATURES[EmergencyConference.id], EmergencyConference.id)
            settle(s)


class EmergencyResponse(Event):
    id = "emergency-response"
    name = _("Emergency Response")
    text = _(
        "After an epidemic and before the infections, one player who agrees goes to its city and "
        "treats once."
    )
    icon = "life-buoy"
    expansion = True
    moments = names = (BETWEEN_CARDS, BEFORE_INFECTIONS)
    needs = _("It can only be played between an epidemic and the infections.")

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, seat=seat) for seat in s.team if can_rush(s, seat))

    def involves(self, s: State, answer: Answer) -> Iterable[int]:
        return named_seat(answer)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        assert answer.seat is not None
        rush(s, answer.seat, self)


class InfectionRumor(Event):
    id = "infection-rumor"
    name = _("Infection Rumor")
    text = _(
        "Just before infections, see as many of their cards as the rate and discard one of them "
        "unused. Then 1 card fewer is drawn."
    )
    icon = "message-circle"
    expansion = True
    moments = names = (BEFORE_INFECTIONS,)
    needs = _("It can only be played just before the infections. The game will wait for it.")
    reveals = True

    def possible(self, s: State, seat: int) -> bool:
        return bool(s.infection_deck.layers) and self.id not in s.lasting

    def happen(self, s: State, seat: int) -> None:
        count = min(infection_rate(s), len(s.infection_deck.cards))
        last(s, self.id, turns=1)
        s.then(Look("infection_deck", count, seat, self.id), Dismiss(seat, count))

    def infection_cards(self, count: int, s: State) -> int:
        return count - 1

    def infections_end(self, s: State) -> None:
        lapse(s, self.id, quietly=True)


class Dismiss(Step, frozen=True, tag="dismiss"):
    private: ClassVar[bool] = True
    seat: int
    count: int

    def ask(self, s: State) -> Question:
        answers = (Answer(DISCARD, card=c) for c in top_cards(s, "infection_deck", self.count))
        text = WHICH_TO_DISMISS(term=InfectionRumor.id, who=s.who(self.seat))
        return Question(text, self.seat, tuple(answers))

    def resolve(self, s: State, answer: Answer) -> None:
        s.infection_deck = s.infection_deck.remove(answer.card)
        s.infection_discard += (answer.card,)
        s.tell(DISMISSED(cause=InfectionRumor.id, card=answer.card))


class LocalInitiative(Event):
    id = "local-initiative"
    name = _("Local Initiative")
    text = _("Quarantine any place that is not quarantined.")
    icon = "ban"
    expansion = True
    requires = (Quarantines.id,)
    asks = (WHICH_PLACE,)
    needs = _("Every place is quarantined already.")
    takes_place = True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, place=at) for at in s.board.places if not is_quarantined(s, at))

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        s.then(Put(Marker.id, answer.place, use.seat))


class ResourcePlanning(Event):
    id = "resource-planning"
    name = _("Resource Planning")
    text = _("See the next 4 player cards, and choose the order in which they will come.")
    icon = "clipboard-list"
    expansion = True
    needs = _("The player deck is empty.")
    urgent = ()
    reveals = True

    def possible(self, s: State, seat: int) -> bool:
        return s.player_deck.size > 0

    def happen(self, s: State, seat: int) -> None:
        rearrange(s, "player_deck", 4, seat, self.id)


class SampleDelivery(ForOnePlayer):
    id = "sample-delivery"
    name = _("Sample Delivery")
    text = _("One player hands a city card to another, however far apart they are.")
    icon = "package"
    asks = (WHICH_PLAYER, WHAT_TO_SEND)
    needs = _("A player must hold a city card.")
    urgent = ()

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        if not use.made:
            return (Answer(CHOOSE, seat=seat) for seat in s.team if self._might_give(s, use, seat))
        cards = city_cards(s.seats[use.pawn].hand)
        return (Answer(CHOOSE, card=c, seat=to) for c in cards for to in s.team if to != use.pawn)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        if use.made and answer.seat is not None:
            give(s, use.pawn, answer.seat, answer.card)

    def _might_give(self, s: State, use: Use, seat: int) -> bool:
        hand = s.seats[seat].hand
        return bool(city_cards(hand) if seat == use.seat or is_open(s, seat) else hand)
