"""The Bio-Terrorist's role, and its actions. Each tells the team only what the book says."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..acting import Action
from ..actions import Drive
from ..catalogue import CARDS, INFECTION_CARD, PLACES, PURPLE, Ids
from ..disease import Wave, infect
from ..hands import discard, tell_of_draw
from ..hooks import Feature, word
from ..infection import FromInfectionDeck
from ..movement import TRAVELLED, trips
from ..phrases import phrase
from ..pieces import Station, remove_piece
from ..settings import Role
from ..state import Leg, State

MODULE = "bio-terrorist"
CAPTURED = word("captured", _("Captured"), kind="status", icon="lock")
DEFEATED = word("defeated", _("Out of the game"), kind="status", icon="x")

SIGHTED = phrase("sighted", _("{who} was sighted at the airport of {place}."), "reveal")
SABOTAGED = phrase("sabotaged", _("{who} destroyed the research station in {place}."), "alarm")
ESCAPED = phrase("escaped", _("{who} has escaped."), "alarm")
IN_CUSTODY = phrase("in-custody", _("A captive can only draw a card or escape."))
IN_SIGHT = phrase("in-sight", _("That cannot be done in the team’s sight."))


def note(s: State, seat: int, term: str, to: str = "") -> None:
    s.route += (Leg(s.turn.number, term, s.at(seat), to),)


class Plot(Action):
    """An action of the Bio-Terrorist, which goes into its log."""

    secret = False  # only while out of the team's sight
    in_custody = False  # possible while captured

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        self.carry_out(s, seat, answer)
        note(s, seat, self.id, "" if self.moves else answer.place)

    def carry_out(self, s: State, seat: int, answer: Answer) -> None:
        raise NotImplementedError(self.id)


class TakeCard(FromInfectionDeck, frozen=True, tag="take-card"):
    seat: int

    def resolve(self, s: State, answer: Answer) -> None:
        # Whoever has peeked at the top card knows where it goes.
        s.face_down += (s.infection_deck.face_down(answer.card, self.seat),)
        s.infection_deck = s.infection_deck.remove(answer.card)
        s.seats[self.seat].hand += (answer.card,)
        tell_of_draw(s, self.seat, (answer.card,))


class DrawCard(Plot):
    id = "draw-infection-card"
    name = _("Draw a Card")
    text = _("Take the top infection card into your hand.")
    icon = "layers"
    in_custody = True

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        return (Answer(self.id),)

    def carry_out(self, s: State, seat: int, answer: Answer) -> None:
        s.then(TakeCard(seat))


class Slip(Plot):
    """A move. A card that pays for it is a sighting in that card's city."""

    moves = True

    def carry_out(self, s: State, seat: int, answer: Answer) -> None:
        if answer.card:
            discard(s, seat, answer.card, quietly=True)
            s.sighting = CARDS[answer.card].place
            s.tell(SIGHTED(who=s.who(seat), place=s.sighting))
        s.seats[seat].place = answer.place
        s.tell(TRAVELLED(who=s.who(seat), place=answer.place).only_for(seat))


class SecretDrive(Slip):
    id = "secret-drive"
    name = Drive.name
    text = _("Move along a line, unseen. The first such move of a turn costs no action.")
    icon = Drive.icon

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        return trips(self.id, here, s.board.neighbours[here])

    def carry_out(self, s: State, seat: int, answer: Answer) -> None:
        s.turn.used += (self.id,)
        super().carry_out(s, seat, answer)


class SecretDirectFlight(Slip):
    id = "secret-direct-flight"
    name = _("Direct Flight")
    text = _("Discard a card to fly to its city. You are sighted there.")
    needs = _("It takes the card of another city.")
    icon = "plane"

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        cards = (CARDS[card] for card in s.seats[seat].hand)
        return [Answer(self.id, card=c.id, place=c.place) for c in cards if c.place != here]


class SecretCharterFlight(Slip):
    id = "secret-charter-flight"
    name = _("Charter Flight")
    text = _("Discard the card of your city to fly anywhere. You are sighted where you took off.")
    needs = _("It takes the card of the city that you are in.")
    icon = "send"

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        card = INFECTION_CARD.get(here)
        return trips(self.id, here, s.board.places, card) if card in s.seats[seat].hand else ()


class Escape(SecretDirectFlight):
    id = "escape"
    name = _("Escape")
    text = _("While captured, discard a card to flee to its city. You are sighted there.")
    needs = _("It takes being captured, and a card.")
    icon = "door-open"
    in_custody = True

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        return super().options(s, seat, here) if CAPTURED in s.seats[seat].lasting else ()

    def carry_out(self, s: State, seat: int, answer: Answer) -> None:
        s.seats[seat].lasting = ()
        s.tell(ESCAPED(who=s.who(seat)))
        super().carry_out(s, seat, answer)


class Infect(Plot):
    icon = "biohazard"
    secret = once = True

    def can_infect(self, s: State, place: str) -> bool:
        return s.rules().first(Feature.protects, s, place, PURPLE) is None

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        note(s, seat, self.id, answer.place)  # first, as the cube may end the game
        if answer.card:
            discard(s, seat, answer.card)
        infect(s, answer.place or s.at(seat), PURPLE, 1, Wave(s.who(seat)))


class InfectLocally(Infect):
    id = "infect-locally"
    name = _("Infect Locally")
    text = _("Once a turn, while unseen, put 1 purple cube where you are.")
    needs = _("It takes a place that nothing protects.")

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        return (Answer(self.id),) if self.can_infect(s, here) else ()


class InfectRemotely(Infect):
    id = "infect-remotely"
    name = _("Infect Remotely")
    text = _("Once a turn, while unseen, discard a card to put 1 purple cube in its city.")
    needs = _("It takes the card of a city that nothing protects.")

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        cards = (CARDS[card] for card in s.seats[seat].hand)
        return [
            Answer(self.id, card=c.id, place=c.place) for c in cards if self.can_infect(s, c.place)
        ]


class Sabotage(Plot):
    id = "sabotage"
    name = _("Sabotage")
    text = _(
        "Once a turn, while unseen, discard a card of your city’s colour to wreck its station."
    )
    needs = _("It takes a research station here, and a card of this colour.")
    icon = "flame"
    secret = once = True

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        hand = s.seats[seat].hand if here in s.placed(Station.id) else ()
        return [
            Answer(self.id, card=card) for card in hand if CARDS[card].colour == PLACES[here].colour
        ]

    def carry_out(self, s: State, seat: int, answer: Answer) -> None:
        discard(s, seat, answer.card)
        remove_piece(s, Station.id, s.at(seat))
        s.sighting = s.at(seat)
        s.tell(SABOTAGED(who=s.who(seat), place=s.at(seat)))


class Terrorist(Role):
    # The module has the plain name as its id.
    id = "bio-terrorist-role"
    name = _("Bio-Terrorist")
    text = _(
        "After each of the team’s turns you take 2 actions and 1 free drive, in secret. You win if "
        "the team loses with purple cubes on the map, and are out if purple is eradicated."
    )
    icon = "skull"
    hostile = True
    requires: Ids = (MODULE,)
    includes = tuple(
        action.id
        for action in (
            *(SecretDrive, SecretDirectFlight, SecretCharterFlight, DrawCard),
            *(InfectLocally, InfectRemotely, Sabotage, Escape),
        )
    )

    def makes_free(self, s: State, seat: int, action: Feature) -> bool:
        return action.id == SecretDrive.id and action.id not in s.turn.used

    def forbids(self, s: State, seat: int, action: Feature) -> bool:
        if not isinstance(action, Plot):
            return False
        if CAPTURED in s.seats[seat].lasting:
            return not action.in_custody
        return action.secret and bool(s.with_seat(seat))

    def why_forbidden(self, s: State, seat: int) -> Fact:
        return IN_CUSTODY() if CAPTURED in s.seats[seat].lasting else IN_SIGHT()
