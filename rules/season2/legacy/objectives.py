"""The objectives that the legacy deck adds."""

from collections.abc import Iterable
from itertools import dropwhile

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import CARDS, CONTENTS, PLACE_CARDS, PLACES, RECONS, Ids
from ..content.building import RECONNED, Recon, recon_price
from ..grid import JOINED_CITIES
from ..hands import city_cards
from ..objectives import Objective
from ..payment import Pay, Price, can_pay
from ..phrases import phrase
from ..pieces import Centre
from ..state import State
from ..unsealing import earned, retire, unseal
from ..world import GameResult, World
from .buildings import PermanentCentre, PermanentTower, Tower
from .carrier import SelfInfect, is_carrier
from .havens import LOST_HAVENS, Destination, IndianOceanHaven, PacificHaven
from .hollow_men import HollowMen
from .labs import Pearl
from .searches import Search

SAMPLE_WAIVED = "sample-waived"

STAYS_DONE = phrase("recon-stays-done", _("This recon stays done for the rest of the campaign."))
STILL_TO_DO = phrase("plan-left", _("{term}: the recons still to make are {terms}."))
NO_ARRIVAL = phrase(
    "no-arrival-recorded",
    _("“{term}” is ticked, but no first arrival is recorded, so nothing opens for it."),
)


class Unsealing(Objective):
    opens: str

    def completed(self, s: State) -> None:
        if not earned(s, self.opens):
            unseal(s, (self.opens,))

    def game_over(self, s: State, result: GameResult) -> None:
        if self.id in result.objectives:
            self.completed(s)  # for a game that was played at a real table


class ReconOf(Unsealing):
    """Stays done, as its package cannot be opened twice."""

    mandatory = True

    def progress(self, s: State) -> int:
        return int(earned(s, self.opens))

    def is_possible(self, world: World, reachable: set[str], usable: set[str]) -> bool:
        return any(site.place in usable for site in RECONS if site.opens == self.opens)


class ReconNorthAmerica(ReconOf):
    id = "recon-north-america"
    name = _("Recon North America")
    text = _("Build a supply centre in Washington, and recon from there with any 3 blue cards.")
    opens = "package-1"


class ReconARegion(Objective):
    id = "recon-a-region"
    name = _("Recon a new region")
    text = _("Make any one recon in this game.")
    counts = Recon.id

    def is_possible(self, world: World, reachable: set[str], usable: set[str]) -> bool:
        return any(site.place in usable for site in world.recons)


class ConnectTwo(Objective):
    id = "connect-two"
    name = _("Connect 2 cities")
    text = _("Bring two new cities onto the grid in this game. The one a recon brings counts.")
    goal = 2
    counts = JOINED_CITIES

    def is_possible(self, world: World, reachable: set[str], usable: set[str]) -> bool:
        new = [place for place in reachable - {*world.grid} if not PLACES[place].haven]
        return len(new) + any(site.place in usable for site in world.recons) >= self.goal


class TwoSearches(Objective):
    id = "two-searches"
    name = _("Make 2 searches")
    text = _("Scratch two search boxes in this game.")
    goal = 2
    counts = Search.id

    def is_possible(self, world: World, reachable: set[str], usable: set[str]) -> bool:
        cards = city_cards(tuple(card for place in usable for card in PLACE_CARDS[place]))
        left = (CARDS[c].boxes - world.crossed.get(c, 0) for c in cards if c not in world.destroyed)
        return sum(left) >= self.goal


class OneOff(Objective):
    shown_by: Ids  # completing it opens one of these

    def used_up(self, world: World) -> bool:
        since = dropwhile(lambda id: self.id not in CONTENTS[id].objectives, world.opened)
        return any(id in self.shown_by for id in since)

    def board_prepared(self, s: State) -> None:
        if self.used_up(s.world):  # and left in play by an older Haven Log
            retire(s, self.id)

    def game_over(self, s: State, result: GameResult) -> None:
        super().game_over(s, result)
        if self.id in result.objectives or self.used_up(s.world):
            retire(s, self.id)


class LostHaven(OneOff):
    id = "lost-haven"
    name = _("Reach a lost haven")
    text = _("Find a lost haven, and get a pawn there. This can be done in one game only.")
    counts = LOST_HAVENS
    shown_by = (PacificHaven.opens, IndianOceanHaven.opens)

    def progress(self, s: State) -> int:
        return super().progress(s) or int(self.used_up(s.world))

    def is_possible(self, world: World, reachable: set[str], usable: set[str]) -> bool:
        notes = (each for each in world.in_force.features if isinstance(each, Destination))
        havens = {each.place for each in notes if each.counts}
        return not havens or bool(havens & reachable)

    def unrecorded(self, world: World) -> Fact | None:
        return None if self.used_up(world) else NO_ARRIVAL(term=self.id)


class Triangulate(OneOff, Unsealing):
    id = "triangulate"
    name = _("Triangulate the signal")
    text = _(
        "Have towers in a blue, a yellow and a black city at once. This can be done in one "
        "game only."
    )
    goal = 3
    opens = "door-35"
    shown_by = (opens,)

    def progress(self, s: State) -> int:
        if self.used_up(s.world):
            return self.goal
        colours = {PLACES[city].colour for city in s.pieces.get(Tower.id, ())}
        return len(colours - {"red"})

    def is_possible(self, world: World, reachable: set[str], usable: set[str]) -> bool:
        cities = usable | {*world.listed(PermanentTower.id)}
        return {PLACES[city].colour for city in cities} >= {"blue", "yellow", "black"}


class ReconEastAsia(ReconOf):
    id = "recon-east-asia"
    name = _("Recon East Asia")
    text = _("Find the way east by monitoring, then recon from Kolkata. An earlier recon counts.")
    opens = "package-3"


def havens_held(pieces: dict[str, Ids]) -> int:
    return len({place for place in pieces.get(HollowMen.id, ()) if PLACES[place].haven})


class Defection(Objective):
    id = "defection"
    name = _("Win over defectors")
    text = _("Have a Hollow Man in three different havens at once. This stays done.")
    mandatory = True
    goal = 3

    def progress(self, s: State) -> int:
        return self.goal if s.world.listed(self.id) else havens_held(s.pieces)

    def game_over(self, s: State, result: GameResult) -> None:
        if self.id in result.objectives:
            self.keep_done(s)

    @classmethod
    def keep_done(cls, s: State) -> None:
        if cls.id in s.world.objectives and not s.world.listed(cls.id):
            s.world = s.world.add_to(cls.id, "done")


class ThePlan(Unsealing):
    id = "the-plan"
    name = _("Carry out the plan")
    text = _(
        "Make four recons in Shanghai, with no centre needed: 5 red, 4 black, 3 yellow and 3 "
        "blue cards, all different within each. Each one stays done."
    )
    needs = _("You must be in Shanghai, with the cards for a recon that is still to do.")
    mandatory = True
    goal = 4
    opens = "package-8"
    counts_as = Recon.id
    city = "shanghai"
    sets = (("red", 5), ("black", 4), ("yellow", 3), ("blue", 3))

    def progress(self, s: State) -> int:
        return self.goal - len(self._to_do(s.world))

    def is_possible(self, world: World, reachable: set[str], usable: set[str]) -> bool:
        return self.city in usable

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        if s.at(seat) == self.city:
            for colour in self._to_do(s.world):
                if can_pay(s, seat, self._price(s, seat, colour)):
                    yield Answer(self.id, pick=colour)

    def warning(self, s: State, answer: Answer) -> Fact | None:
        return STAYS_DONE()

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        s.world = s.world.add_to(self.id, answer.pick)
        s.tell(RECONNED(who=s.who(seat), place=self.city))
        s.then(Pay(seat, self._price(s, seat, answer.pick)))

    def status(self, world: World) -> Iterable[Fact]:
        if to_do := self._to_do(world):
            yield STILL_TO_DO(term=self.id, terms=to_do)

    def _to_do(self, world: World) -> Ids:
        if self.opens in world.opened:
            return ()
        return tuple(colour for colour, _cards in self.sets if colour not in world.listed(self.id))

    def _price(self, s: State, seat: int, colour: str) -> Price:
        return recon_price(s, seat, colour, dict(self.sets)[colour], different=True)


class DeliverTheSample(Objective):
    id = "deliver-the-sample"
    name = _("Deliver the sample")
    text = _(
        "Bring the sample from Lake Baikal to Johannesburg, with a supply centre standing there. "
        "You will learn at the lake how it is carried."
    )
    mandatory = True
    city = "johannesburg"

    def progress(self, s: State) -> int:
        there = any(s.at(seat) == self.city and is_carrier(s, seat) for seat in s.all_seats)
        return int(there and s.count(Centre.id, self.city) > 0)

    def is_possible(self, world: World, reachable: set[str], usable: set[str]) -> bool:
        centre = self.city in usable or self.city in world.listed(PermanentCentre.id)
        lake = usable if SelfInfect.id in world.rules else reachable
        return centre and self.city in reachable and Pearl.place in lake

    def game_over(self, s: State, result: GameResult) -> None:
        if result.won and self.id in s.waived:
            s.world = s.world.add_to(SAMPLE_WAIVED, s.month)
