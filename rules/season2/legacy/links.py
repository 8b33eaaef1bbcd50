"""Stickers J and K: drawing supply lines and sea lanes."""

from collections.abc import Iterable
from typing import Literal

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import Link
from ..cubes import cube_price, pay_cubes
from ..effects import Effect, Use
from ..grid import add_link
from ..hooks import Feature
from ..phrases import phrase
from ..state import State
from ..verbs import CHOOSE
from ..world import World
from .geography import lane_ends, line_ends
from .sticker import Rule

Kind = Literal["lane", "line"]

LINE = phrase("line-drawn", _("{who} established a supply line from {place} to {to}."), "good")
LANE = phrase("lane-drawn", _("{who} charted a sea lane from {place} to {to}."), "good")
FOR_GOOD = phrase("link-for-good", _("This link to {place} stays on the map for good."))


def ends(s: State, seat: int, kind: Kind) -> list[str]:
    return (lane_ends if kind == "lane" else line_ends)(s.world, s.at(seat))


def draw_link(s: State, seat: int, to: str, kind: Kind) -> None:
    s.tell((LANE if kind == "lane" else LINE)(who=s.who(seat), place=s.at(seat), to=to))
    add_link(s, Link.between(s.at(seat), to, kind))


class Linking(Feature):
    draws: Kind

    def link_ends(self, world: World, place: str) -> Iterable[tuple[str, str]]:
        found = (lane_ends if self.draws == "lane" else line_ends)(world, place)
        return ((self.draws, end) for end in found)

    def price(self, s: State, seat: int) -> int:
        return cube_price(s, seat, 2, self.id)

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        if s.seats[seat].cubes >= self.price(s, seat):
            for place in ends(s, seat, self.draws):
                yield Answer(self.id, place=place)

    def warning(self, s: State, answer: Answer) -> Fact | None:
        return FOR_GOOD(place=answer.place)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        pay_cubes(s, seat, self.price(s, seat))
        draw_link(s, seat, answer.place, self.draws)


class SupplyLine(Linking, Rule):
    id = "supply-line"
    label = "J"
    name = _("Establish Supply Line")
    text = _(
        "As an action, pay 2 of your cubes to draw a straight, permanent line over land from "
        "your city to another. It cannot cross water, fog, a city or another line. A city that "
        "joins the grid puts its player cards on the discard pile, and its infection cards in "
        "the Game End area."
    )
    needs = _("You need the cubes, and a city that a line from your grid city can reach.")
    icon = "route"
    draws = "line"


class SeaLane(Linking, Rule):
    id = "sea-lane"
    label = "K"
    name = _("Chart Sea Lane")
    text = _(
        "As an action, pay 2 of your cubes to draw a permanent lane from your port to another. "
        "It may curve, but cannot cross land, fog, another lane or more than one red line."
    )
    needs = _("You need the cubes, and a port that a lane from your grid port can reach.")
    icon = "anchor"
    draws = "lane"


class FreeLink(Effect):
    draws: Kind

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, place=place) for place in ends(s, use.seat, self.draws))

    def choice_warning(self, s: State, use: Use, answer: Answer) -> Fact | None:
        return FOR_GOOD(place=answer.place)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        draw_link(s, use.seat, answer.place, self.draws)
