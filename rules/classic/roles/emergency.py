"""The five roles from State of Emergency."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product

from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ...kernel.verbs import CHOOSE
from ..acting import Action
from ..actions import Cure, TeamRole, cure_cards
from ..catalogue import CARDS, COLOURS, PLACES, PURPLE, Ids
from ..disease import remove_cubes, treat, treatable
from ..effects import Effect, Use
from ..events.rushing import can_rush, rush
from ..hands import city_cards, discard, show
from ..hooks import Feature
from ..modules.hinterlands import SPACES, Hinterlands
from ..modules.quarantines import Marker, Quarantines, WeakMarker, is_quarantined
from ..modules.superbug import IsolatedSample
from ..modules.vaccine import has_dose, vaccinate
from ..movement import Travel, trips
from ..phrases import phrase
from ..pieces import Put, add_piece, hubs, remove_piece
from ..state import State

RENEWED = phrase("quarantine-renewed", _("{who} renewed the quarantine in {place}."), "good")
WHETHER_TO_RUSH = phrase("whether-to-rush", _("Does {who} rush to the epidemic and treat there?"))
SHOWED = phrase("showed", _("{who} showed {card}."), "quiet")


class RemoteQuarantine(Action):
    id = "remote-quarantine"
    name = _("Quarantine from Afar")
    text = _("Discard any city card to quarantine any place.")
    needs = _("It takes a city card.")
    icon = "ban"

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        cards = city_cards(s.seats[seat].hand)
        places = (
            [place for place in s.board.places if not is_quarantined(s, place)] if cards else []
        )
        return [Answer(self.id, card=card, place=place) for card in cards for place in places]

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        discard(s, seat, answer.card)
        s.then(Put(Marker.id, answer.place, seat))


class Colonel(TeamRole):
    id = "colonel"
    name = _("Colonel")
    text = _(
        "You bring 2 more quarantine markers, and renew a weakened one by arriving. For an action "
        "and any city card, quarantine any place."
    )
    icon = "flag"
    expansion = True
    requires = (Quarantines.id,)
    abilities = (RemoteQuarantine.id,)

    def role_taken(self, s: State, seat: int) -> None:
        s.memory = s.memory | {Quarantines.id: self.id}

    def arrived(self, s: State, seat: int, how: Feature) -> None:
        if (here := s.at(seat)) in s.placed(WeakMarker.id):
            remove_piece(s, WeakMarker.id, here)
            add_piece(s, Marker.id, here)
            s.tell(RENEWED(who=self.id, place=here))


class GoToStation(Travel):
    id = "go-to-station"
    name = _("Report to a Station")
    text = _("Move to any research station.")
    needs = _("It takes a research station elsewhere.")
    icon = "house"

    def routes(self, s: State, seat: int, start: str) -> Iterable[Answer]:
        return trips(self.id, start, hubs(s, seat))


class Respond(Effect):
    id = "respond"
    name = _("Rush to the Epidemic")
    text = _("Move to the city that the epidemic struck, and treat it once.")
    icon = "life-buoy"
    at_least = 0
    asks = (WHETHER_TO_RUSH,)

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, place=s.turn.epidemic),) if can_rush(s, use.seat) else ()

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        rush(s, use.seat, self)


class FirstResponder(TeamRole):
    id = "first-responder"
    name = _("First Responder")
    text = _(
        "For an action, move to any research station. After each epidemic, on anyone’s turn, you "
        "may go to its city and treat once."
    )
    icon = "life-buoy"
    expansion = True
    abilities = (GoToStation.id,)

    def epidemic_resolved(self, s: State) -> None:
        s.then(Use(Respond.id, s.seat_of(self.id)))


class Splice(Cure):
    id = "splice"
    name = _("Splice a Cure")
    text = _("Cure this city’s colour with 2 of its cards and 1 of each other colour.")
    needs = _("It takes a research station here, 2 cards of this colour and 1 of each other.")

    def sets(self, s: State, seat: int, colour: str, size: int) -> Iterator[Ids]:
        if colour == PLACES[s.at(seat)].colour:
            others = [cure_cards(s, seat, other) for other in COLOURS if other != colour]
            for own in combinations(cure_cards(s, seat, colour), size - len(others)):
                yield from (own + rest for rest in product(*others))


class GeneSplicer(TeamRole):
    id = "gene-splicer"
    name = _("Gene Splicer")
    text = _(
        "At a research station, you can also cure that city’s colour with 2 of its cards and 1 of "
        "each of the other three colours."
    )
    icon = "sparkles"
    expansion = True
    abilities = (Splice.id,)


class TreatFromAfar(Action):
    id = "treat-from-afar"
    name = _("Treat from Afar")
    text = _("Show a city card to treat that city, or to use a vaccine dose on it.")
    needs = _("It takes the card of a city with cubes.")
    icon = "send"

    def options(self, s: State, seat: int, here: str) -> Iterator[Answer]:
        for card in city_cards(s.seats[seat].hand):
            city = CARDS[card].place
            colours = treatable(s, city)
            if has_dose(s, seat) and s.count(city, PURPLE):
                colours.append(PURPLE)
            yield from (Answer(self.id, pick=c, card=card, place=city) for c in colours)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        show(s, answer.card)
        s.tell(SHOWED(who=s.who(seat), card=answer.card))
        if answer.pick in treatable(s, answer.place):
            treat(s, seat, answer.place, answer.pick)
        else:
            vaccinate(s, seat, answer.place)


class Dispense(Action):
    id = "dispense"
    name = _("Dispense Medicine")
    text = _(
        "Remove 1 cube of a cured disease from anywhere. Or show a disease sample card to remove 1 "
        "cube of its colour from a place of that colour."
    )
    needs = _("It takes a cube of a cured disease, or a disease sample card.")
    icon = "bandage"

    def options(self, s: State, seat: int, here: str) -> Iterator[Answer]:
        for colour in s.cures:
            yield from (Answer(self.id, pick=colour, place=at) for at in s.places_with(colour))
        for card in (CARDS[id] for id in s.seats[seat].hand):
            if card.feature == IsolatedSample.id and card.colour not in s.cures:
                for place in s.places_with(card.colour):
                    if PLACES[place].colour == card.colour:
                        yield Answer(self.id, pick=card.colour, card=card.id, place=place)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        if answer.card:
            show(s, answer.card)
            s.tell(SHOWED(who=s.who(seat), card=answer.card))
        remove_cubes(s, answer.place, answer.pick, 1, Pharmacist.id)


class Pharmacist(TeamRole):
    id = "pharmacist"
    name = _("Pharmacist")
    text = _(
        "For an action, treat a city by showing its card, or remove 1 cube of a cured disease from "
        "anywhere."
    )
    icon = "bandage"
    expansion = True
    abilities = (TreatFromAfar.id, Dispense.id)


class FieldTrip(Travel):
    id = "field-trip"
    name = _("Field Trip")
    text = _("Move from a research station to any Hinterlands space.")
    needs = _("It takes a research station here.")
    icon = "footprints"

    def routes(self, s: State, seat: int, start: str) -> Iterable[Answer]:
        return trips(self.id, start, tuple(SPACES.values())) if start in hubs(s, seat) else ()


class Veterinarian(TeamRole):
    id = "veterinarian"
    name = _("Veterinarian")
    text = _(
        "For an action, move from a research station to any Hinterlands space. There, you treat 2 "
        "cubes at a time."
    )
    icon = "wheat"
    expansion = True
    requires = (Hinterlands.id,)
    abilities = (FieldTrip.id,)

    def treats(self, cubes: int, s: State, seat: int, place: str) -> int:
        return 2 if PLACES[place].hinterlands else cubes
