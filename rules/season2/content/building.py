"""The two actions that are paid with a set of cards, and the objective that comes with the box."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import PLACES
from ..hooks import Feature
from ..objectives import Objective
from ..payment import Pay, Price, can_pay, price_for
from ..phrases import phrase
from ..pieces import Build, Centre, has_room
from ..state import State
from ..unsealing import Unseal, earned
from ..world import World

CENTRE_CARDS = 5

RECON_OPENS = phrase("recon-opens", _("This opens something sealed, for good."))
RECONNED = phrase("reconned", _("{who} made a recon from {place}."), "good")


class Construction(Feature):
    """A way to build a supply centre, with `discount` cards off."""

    discount = 0

    def price(self, s: State, seat: int) -> Price:
        colour = PLACES[s.at(seat)].colour
        return price_for(s, seat, Price(BuildCentre.id, colour, CENTRE_CARDS - self.discount))

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        if has_room(s, Centre.id, s.at(seat)) and can_pay(s, seat, self.price(s, seat)):
            yield Answer(self.id)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        s.then(Pay(seat, self.price(s, seat)), Build(seat, Centre.id, s.at(seat)))


class BuildCentre(Construction):
    id = "build-centre"
    kind = "action"
    name = _("Build a Supply Centre")
    text = _("Discard 5 city cards of your city's colour to build a supply centre there.")
    needs = _("You must be in a city without a centre, with enough city cards of its colour.")
    icon = "house"


def recon_price(s: State, seat: int, colour: str, cards: int, *, different: bool) -> Price:
    return price_for(s, seat, Price(Recon.id, colour, cards, cards if different else 0))


class Recon(Feature):
    id = "recon"
    kind = "action"
    name = _("Recon")
    text = _(
        "At a recon site with a supply centre, discard the cards that the site asks for, and "
        "explore what lies beyond. Not in the prologue."
    )
    needs = _("You must be at a recon site with a supply centre, holding the cards it asks for.")
    icon = "telescope"
    in_prologue = False

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        if (self.in_prologue or not s.prologue) and self._affordable(s, seat):
            yield Answer(self.id)

    def warning(self, s: State, answer: Answer) -> Fact | None:
        return None if s.practice else RECON_OPENS()

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        price, opens = self._affordable(s, seat)[0]
        s.tell(RECONNED(who=s.who(seat), place=s.at(seat)))
        s.tally(self.id)
        s.then(Pay(seat, price), Unseal((opens,), seat))

    @staticmethod
    def _affordable(s: State, seat: int) -> list[tuple[Price, str]]:
        found = []
        for site in s.world.recons:
            if site.place == s.at(seat) and (
                not site.centre
                or s.count(Centre.id, site.place)
                or s.rules(seat).first(Feature.waives_centre, s, seat)
            ):
                price = recon_price(s, seat, site.colour, site.cards, different=site.different)
                if can_pay(s, seat, price) and not earned(s, site.opens):
                    found.append((price, site.opens))
        return found


class ThreeCentres(Objective):
    id = "three-centres"
    name = _("Build 3 supply centres")
    text = _("Build three new supply centres in this game, in cities of any colour.")
    mandatory = True
    goal = 3
    counts = Centre.id

    def is_possible(self, world: World, reachable: set[str], usable: set[str]) -> bool:
        return sum(not PLACES[place].haven for place in usable) >= self.goal
