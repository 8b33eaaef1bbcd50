"""Shelters, towers and permanent buildings, and flying between bases: stickers H, N, O and V."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ...kernel.verbs import GIVE
from ..catalogue import PLACES
from ..content.supplies import CardExchange
from ..content.travel import Travel
from ..cubes import cube_price, pay_cubes
from ..effects import Effect, Use
from ..hands import discard, of_colour
from ..hooks import Feature
from ..phrases import phrase
from ..pieces import Build, Centre, Marker, Piece, has_room, is_depot, put
from ..spending import Purchase
from ..state import State
from ..verbs import CHOOSE
from ..world import GameResult, World
from .forsaken import is_forsaken
from .sticker import Rule

MADE_PERMANENT = phrase("made-permanent", _("{term} established in {place}."), "good")


class Shelter(Piece):
    id = "shelter"
    name = _("Shelter")
    text = _("Nobody is exposed in this city or on leaving it, and it loses no population.")
    icon = "tent"
    shape = "dome"
    supply = 6


class Tower(Piece):
    id = "tower"
    name = _("Satellite tower")
    text = _("From here you can transmit a city card of this city's colour to anyone.")
    icon = "radio-tower"
    shape = "mast"
    supply = 6


class ShuttleFlight(Travel, Rule):
    id = "shuttle-flight"
    label = "H"
    name = _("Shuttle Flight")
    text = _("As an action, fly from a haven or supply centre to any other on the grid.")
    icon = "plane"

    def routes(self, s: State, seat: int) -> Iterable[tuple[str, Iterable[str]]]:
        if is_depot(s, s.at(seat)):
            yield "", (place for place in s.world.grid if is_depot(s, place))


class NoShuttleToForsaken(Feature):
    id = "no-shuttle-to-forsaken"
    kind = "option"
    name = _("No Shuttle Flight into an empty city")
    text = _("Normally you may fly to a supply centre in a city with population 0.")

    def stops_move(self, s: State, seat: int, to: str, how: Feature) -> bool:
        return how.id == ShuttleFlight.id and is_forsaken(s.world, to)


class Sheltering(Feature):
    """Builds a shelter where the pawn stands, for one of `payments`."""

    icon = "tent"

    def payments(self, s: State, seat: int) -> Iterable[str]:
        return of_colour(s, s.seats[seat].hand, PLACES[s.at(seat)].colour)

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        if has_room(s, Shelter.id, s.at(seat)):
            for card in self.payments(s, seat):
                yield Answer(self.id, card=card)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        if answer.card:
            discard(s, seat, answer.card)
        s.then(Build(seat, Shelter.id, s.at(seat)))


class BuildShelter(Sheltering, Rule):
    id = "build-shelter"
    label = "N"
    name = _("Build Shelter")
    text = _(
        "As an action, discard a city card of your city's colour to build a shelter there. "
        "Nobody is exposed in that city or on leaving it, and it loses no population."
    )
    needs = _("You must be in a city without a shelter, with a city card of its colour.")
    includes = (Shelter.id,)
    order = 1  # has the last word

    def exposures(self, count: int, s: State, seat: int, cause: str) -> int:
        return 0 if s.count(Shelter.id, s.at(seat)) else count


class SheltersHold(Rule):
    id = "shelters-hold"
    label = "V"
    name = _("Shelters at game end")
    text = _("A city with a shelter loses no population to plague or Hollow Men.")
    order = 1

    def shrinks(self, why: tuple[str, ...], result: GameResult, place: str) -> tuple[str, ...]:
        return () if place in result.pieces.get(Shelter.id, ()) else why


class FreeShelters(Effect):
    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        cities = (city for city in s.world.grid_cities if has_room(s, Shelter.id, city))
        return (Answer(CHOOSE, place=city) for city in cities)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        s.then(Build(use.seat, Shelter.id, answer.place))


class BuildTower(Rule):
    id = "build-tower"
    label = "O"
    name = _("Build Satellite Tower")
    text = _("As an action, pay 2 of your cubes to build a tower in your city.")
    needs = _("You must be in a city without a tower, with enough cubes.")
    icon = "radio-tower"
    includes = (Tower.id, "transmit")

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        affordable = s.seats[seat].cubes >= cube_price(s, seat, 2, self.id)
        if affordable and has_room(s, Tower.id, s.at(seat)):
            yield Answer(self.id)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        pay_cubes(s, seat, cube_price(s, seat, 2, self.id))
        s.then(Build(seat, Tower.id, s.at(seat)))


class Transmit(CardExchange, Rule):
    id = "transmit"
    label = "O"
    name = _("Transmit")
    text = _("As an action at a tower: give a city card of the tower's colour to anyone.")
    needs = _("You must be at a tower, with a city card of its colour.")
    icon = "radio"

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        if s.count(Tower.id, s.at(seat)):
            for card in of_colour(s, s.seats[seat].hand, PLACES[s.at(seat)].colour):
                for other in s.besides(seat):
                    yield Answer(self.id, pick=GIVE, card=card, seat=other)


class PermanentBuilding(Marker, Purchase):
    kind = "building"
    text = _("For a city that had this building in the last game. Every game starts with it there.")
    permanent = True
    piece: str

    def targets(self, world: World, result: GameResult | None) -> Iterable[Answer]:
        cities = result.pieces.get(self.piece, ()) if result else ()
        return (Answer(self.id, place=city) for city in cities if city not in world.listed(self.id))

    def apply(self, world: World, answer: Answer) -> tuple[World, Fact]:
        return world.add_to(self.id, answer.place), MADE_PERMANENT(term=self.id, place=answer.place)

    def board_prepared(self, s: State) -> None:
        for city in s.world.listed(self.id):
            put(s, self.piece, city)

    def marks(self, world: World) -> Iterable[tuple[str, str]]:
        return ((city, self.id) for city in world.listed(self.id))


class PermanentCentre(PermanentBuilding):
    id = "permanent-centre"
    name = _("Permanent supply centre")
    icon, shape, piece = Centre.icon, Centre.shape, Centre.id
    cost = 3


class PermanentTower(PermanentBuilding):
    id = "permanent-tower"
    name = _("Permanent satellite tower")
    icon, shape, piece = Tower.icon, Tower.shape, Tower.id
    cost = 3


class PermanentShelter(PermanentBuilding):
    id = "permanent-shelter"
    name = _("Permanent shelter")
    icon, shape, piece = Shelter.icon, Shelter.shape, Shelter.id
    cost = 2
