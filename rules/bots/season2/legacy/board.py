"""What the sealed pieces and rules mean for getting about, and for judging a position."""

from ....kernel.prompts import Answer
from ....season2 import State, World
from ....season2.catalogue import CARDS, PLACES, STARTING_HAVENS, Ids
from ....season2.exposure import BLANK, SCAR
from ....season2.legacy import abilities, buildings, companions, jobs
from ....season2.legacy.box_six import BoxSix, Inoculate
from ....season2.legacy.carrier import Incubate, SelfInfect, is_carrier
from ....season2.legacy.forsaken import is_infested
from ....season2.legacy.havens import Destination
from ....season2.legacy.hollow_men import HollowMen
from ....season2.legacy.monitoring import Monitor
from ....season2.legacy.objectives import DeliverTheSample, LostHaven
from ....season2.legacy.searches import BOXES, SEARCHED
from ....season2.pieces import is_depot
from ..weights import W

# Effects whose choices change a character or use something up for good.
FOR_GOOD = (
    "price-of-delay",
    "price-of-force",
    "renewal",
    "emergency-rations",
)
THIN_DECK = 20
SEA_BOX = BOXES[1]
DOSE = SelfInfect.id
TAKES_ANY_CARD = {abilities.Facilitator.id}
PAID_WITH_ANY_CARD = {
    jobs.Captain.id,
    abilities.Saboteur.id,
    buildings.BuildShelter.id,
    companions.StructuralEngineer.id,
}


def hubs(s: State) -> Ids:
    """Places that are one action from each other."""
    if buildings.ShuttleFlight.id not in s.world.rules:
        return ()
    return tuple(
        place for place in s.world.grid if is_depot(s, place) and s.world.population[place]
    )


def hazards(s: State) -> Ids:
    """Places that expose whoever leaves them."""
    return tuple(sorted({*s.pieces.get(HollowMen.id, ())} - {*refuges(s)}))


def refuges(s: State) -> Ids:
    return s.pieces.get(buildings.Shelter.id, ())


def walking_wins(s: State) -> bool:
    return DeliverTheSample.id in s.world.objectives


def worth_a_visit(s: State, place: str) -> bool:
    """Merely getting there has opened something."""
    return any(isinstance(f, Destination) and f.place == place for f in s.rules().features)


def stage(s: State) -> object:
    """What else the work left depends on, besides the world, the hands and the pieces."""
    carriers = (s.at(i) for i in s.all_seats if is_carrier(s, i)) if walking_wins(s) else ()
    return (len(s.tallies), s.turn.last == Monitor.id, *carriers)


def hoped_for(s: State) -> str:
    """What to suppose under a scratch box. The judge charges for the risk."""
    return SCAR if isinstance(s.agenda[-1], Incubate) else BLANK


def pointless(s: State, answer: Answer) -> bool:
    if answer.verb == Inoculate.id:
        return CARDS[answer.card].kind == "city"
    return answer.verb == Monitor.id and "door-52" in s.world.opened


def crowding(s: State) -> int:
    """The 25th Hollow Man loses the game."""
    return max(0, len(s.pieces.get(HollowMen.id, ())) - 16)


def pieces_worth(s: State) -> float:
    raiders = s.pieces.get(HollowMen.id, ())
    sheltered = sum(is_infested(s.world, city) or city in raiders for city in refuges(s))
    return 1.5 * sheltered - 0.6 * len(raiders) - 3.0 * crowding(s)


def thinning(world: World, card: str) -> float:
    """As many cards are drawn either way, so what counts is having fewer cities to look after.

    A thin deck runs out, and that raises the infection rate.
    """
    out = {*world.stored_cards}
    cards = [CARDS[each] for each in world.cards if each not in out]
    deck = [
        each.place for each in cards if each.kind == "infection" and world.population[each.place]
    ]
    if len(deck) <= THIN_DECK:
        return -4.0
    outlying = PLACES[CARDS[card].place].region != PLACES[STARTING_HAVENS[0]].region
    return 1.0 + 2.0 * outlying + 1.0 / max(1, deck.count(CARDS[card].place))


def seeks_a_haven(world: World) -> bool:
    """An objective speaks of a lost haven, and its briefing of searching at sea."""
    return LostHaven.id in world.objectives and not any(
        isinstance(feature, Destination) for feature in world.in_force.features
    )


def changes_worth(before: World, world: World) -> float:
    """For later games: cards out of the infection deck, finds, and what new cities bring."""
    value = 0.0
    for card in world.listed(BoxSix.id)[len(before.listed(BoxSix.id)) :]:
        value += thinning(before, card)
    for box in world.listed(SEARCHED)[len(before.listed(SEARCHED)) :]:
        value += W.find + W.sighting * (box.endswith(SEA_BOX) and seeks_a_haven(before))
    for place in world.grid[len(before.grid) :]:
        city = PLACES[place]
        value -= 1.0 * city.infection_cards + 1.0 * is_infested(world, place)
    return value
