"""Hinterlands: four spaces outside the cities, infected by a die."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Draw
from ..acting import Window
from ..catalogue import CARDS, CITIES, HOUSE_LINKS, PLACES, Ids
from ..disease import BY_DIE, INFECTED, add_cubes, strike
from ..hands import city_cards
from ..moments import BETWEEN_INFECTIONS
from ..phrases import phrase
from ..settings import Module
from ..setup import SET_UP
from ..state import Settings, State, Step

SPACES: dict[str, str] = {place.colour: place.id for place in PLACES.values() if place.hinterlands}
DIE = (*SPACES, "blank-1", "blank-2")
PRINTED_COUNTS = {"blue": 4, "yellow": 4, "black": 5, "red": 5}

BLANK_ROLLED = phrase("die-blank", _("The Hinterlands die came up blank."), "quiet")
BAD_LINKS = phrase(
    "bad-hinterlands",
    _("Each Hinterlands space needs a link to a city of its colour, and no city can have two."),
)
HOUSE_CHOICE = phrase(
    "house-links",
    _("The Hinterlands links are a house choice. If you own the board, you can enter its own."),
)
ODD_COUNTS = phrase(
    "odd-hinterlands", _("The printed boards have 4 blue, 4 yellow, 5 black and 5 red links.")
)


class Roll(Step, frozen=True, tag="roll"):
    def ask(self, s: State) -> Draw:
        return Draw.one_of(f"die/{s.turn.number}/{s.turn.used.count(Hinterlands.id)}", DIE)

    def resolve(self, s: State, answer: Answer) -> None:
        s.turn.used += (Hinterlands.id,)
        if answer.card in SPACES:
            strike(s, SPACES[answer.card], 1, Hinterlands.id, BY_DIE)
            s.then(Window(BETWEEN_INFECTIONS))
        else:
            s.tell(BLANK_ROLLED())


class Hinterlands(Module):
    id = "hinterlands"
    name = _("Hinterlands")
    text = _(
        "Each colour has a space outside the cities, which a die may infect in every infection "
        "phase. There, any city card of its colour can be shared."
    )
    icon = "wheat"

    def problems(self, settings: Settings) -> Iterator[Fact]:
        cities = settings.hinterlands_links or HOUSE_LINKS
        known = set(cities).intersection(CITIES)
        if len(known) < len(cities) or {PLACES[city].colour for city in known} != set(SPACES):
            yield BAD_LINKS()

    def cautions(self, settings: Settings) -> Iterator[Fact]:
        if not settings.hinterlands_links:
            yield HOUSE_CHOICE()
        elif Counter(str(PLACES[c].colour) for c in settings.hinterlands_links) != PRINTED_COUNTS:
            yield ODD_COUNTS()

    def status(self, s: State) -> Iterable[Fact]:
        return () if s.settings.hinterlands_links else (HOUSE_CHOICE(),)

    def box_opened(self, s: State) -> None:
        cities = s.settings.hinterlands_links or HOUSE_LINKS
        s.extra_links += tuple((city, SPACES[PLACES[city].colour]) for city in cities)

    def board_prepared(self, s: State) -> None:
        for colour, space in SPACES.items():
            add_cubes(s, space, colour, 1)
            s.tell(INFECTED(cause=SET_UP, place=space, cubes=1, term=colour))

    def shareable(self, cards: Ids, s: State, seat: int) -> Ids:
        here = PLACES[s.at(seat)]
        hand = city_cards(s.seats[seat].hand) if here.hinterlands else ()
        return cards + tuple(c for c in hand if CARDS[c].colour == here.colour and c not in cards)

    def infections_begin(self, s: State) -> None:
        s.then(Roll())

    def die_chance(self, place: str) -> Iterable[Fraction]:
        return (Fraction(1, len(DIE)),) if PLACES[place].hinterlands else ()
