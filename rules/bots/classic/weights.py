"""What things are worth to the team. The unit is roughly one action."""

from math import prod

from msgspec import Struct
from msgspec.structs import replace

from ...classic import View
from ...classic.catalogue import COLOURS

Shares = tuple[float, ...]  # by steps; further ones fall off at a fixed rate


class Weights(Struct, frozen=True):
    # Cures
    cure: float = 23.0  # for discovering it, beyond holding all its cards
    progress: float = 26.0  # for holding all its cards
    full_set: float = 23.0  # and on top of that, for the last one
    steepness: float = 0.48  # the share of that which is left for each card missing
    helper: float = 0.11  # how much of a card counts while it is in another hand
    researcher: float = 0.51  # and how much more in the Researcher's
    most_help: float = 0.44  # the share of the missing cards that can count like that
    certainty: float = 14.0  # times the log of the chance that the cure will be found in time
    handover: float = 0.26  # the chance that a card which has to change hands does
    hopeless: float = 0.0013  # added to the chance of a cure, so that its log stays finite
    hurry: float = 7.7  # with fewer turns left than this, handovers get less likely
    card: float = 1.2  # any card, as a ticket
    crowding: float = 0.79  # for each card that this turn's draw would push over the limit
    crowding_later: float = 1.1  # and that another player's would
    overflow: float = 0.19  # more, as a share of the card that would go
    errand: float = 1.7  # each step between a full set and a station
    delay: float = 2.8  # if that takes more than a turn
    stranded: float = 24.0  # or if its holder has no further turn for it
    finale: float = 4.2  # times `delay`, more for the last cure
    hovering: float = 0.5  # each step between a set that is one card short and a station
    poised: float = 12.0  # for being near enough in the last turn, if that card is drawn
    network: float = 5.2  # each step between the average city and a station
    station: float = 1.5
    # The share of a handover that counts before it is made
    meeting: float = 1.0  # scales them all
    fetching: Shares = (0.62, 0.52, 0.43, 0.37, 0.3)  # if the later to move is in place
    first: Shares = (0.86, 0.52, 0.59, 0.32, 0.23, 0.17)  # otherwise this for the sooner to move
    second: Shares = (0.0, 0.3, 0.17, 0.094, 0.075)  # times this for the later
    approach: float = 0.81  # what is left for each further step
    giver_waits: float = 0.8  # a factor if the taker moves sooner
    any_card: float = 0.88  # and if they can meet anywhere
    dispatched: float = 0.16  # the least share with a Dispatcher
    last_card: float = 0.86  # the share of `full_set` that is left out
    other_meetings: float = 0.11  # how much the next best two count
    # Cubes
    caution: float = 1.0  # scales `outbreak` to `triple`
    slack: float = 1.1  # with fewer turns than this for each outbreak left, caution falls
    outbreak: float = 3.0
    last_outbreaks: float = 40.0  # shared among those that are left
    cube: float = 0.65
    single: float = 0.72  # for each infection that a city with one cube can expect
    double: float = 0.25  # more for a second cube
    triple: float = 0.61  # and again for a third
    pressure: float = 0.63  # with fewer turns for each outbreak left, they cost less
    spread: float = 0.16  # of an outbreak, for each neighbour
    spread_double: float = 0.46  # for each that has two cubes
    chain: float = 1.2  # and for each that would break out too
    patience: float = 0.76  # how much a turn counts, compared with the one before
    warming: float = 0.2  # of an outbreak, for a city about to get its third cube
    twice: float = 0.53  # how much it counts that an epidemic can bring a card back
    shortage: float = 0.051  # times the square of how far a supply is below half
    exhaustion: float = 35.0  # for an empty supply
    scarcity: float = 0.85  # what is left of that for each cube in it
    felt: float = 0.69  # how much that draws pawns to the colour's cubes
    tamed: float = 0.83  # what is left of later harm once there is a cure
    eradication: float = 2.8
    # Pawns
    cover: float = 0.22  # the share of a city's danger that a pawn on the spot takes away
    near: float = 0.51  # what is left of that one step away
    reach: float = 0.57  # and for each further step
    order: float = 0.96  # for each turn that a pawn has to wait
    busy: float = 0.47  # while it carries a full set
    medic: float = 1.4
    shield: float = 0.26  # the share of later danger that protection takes away
    marker: float = 0.48  # and that a quarantine marker does
    # Vaccine
    site: float = 7.4  # each place with the superbug takes a dose and a visit
    production: float = 23.0  # or the work that the cure allows would look like its price
    factory: float = 2.3  # each of the first two
    dose: float = 1.2  # in hand, while there is a use for it
    carry: float = 0.49  # each step between a dose and the superbug
    empty: float = 2.6  # a pawn without a dose, while more are needed
    fetch: float = 0.71  # and each step between it and a factory
    # Events, and the search
    event: float = 1.0  # scales what each is worth keeping for
    reply: float = 2.3  # how much each later turn of the round counts, compared with this one


class Purple(Struct, frozen=True):
    """What differs between the modules with a fifth disease."""

    stake: float  # for its cure
    late_stake: float  # times more at the end of the game
    share: float  # of that, for holding the cards
    steep: float  # what is left of that for each card missing
    keyless: float  # and again for each that has to name an infected city
    price: float  # how much it counts that other cures need those cards
    cube: float  # more for a purple one
    late_cube: float  # times more at the end of the game
    cured_cube: float  # what is left of that once there is a cure
    blast: float  # a factor for its outbreaks
    exhaustion: float
    scarcity: float
    eradication: float
    caution: float  # a factor for the weight of that name
    card: float  # and another


# fmt: off
PURPLE = {
    "mutation": Purple(
        stake=23.0, late_stake=1.2, share=0.38, steep=0.65, keyless=0.33, price=0.38,
        cube=0.69, late_cube=2.5, cured_cube=0.38, blast=1.4,
        exhaustion=27.0, scarcity=0.84, eradication=2.7, caution=1.1, card=1.3,
    ),
    "bio-terrorist": Purple(
        stake=70.0, late_stake=1.1, share=0.62, steep=0.56, keyless=0.54, price=0.42,
        cube=3.0, late_cube=5.2, cured_cube=0.52, blast=2.1,
        exhaustion=102.0, scarcity=0.83, eradication=38.0, caution=1.0, card=0.69,
    ),
    "superbug": Purple(
        stake=50.0, late_stake=0.6, share=0.72, steep=0.69, keyless=0.5, price=0.62,
        cube=0.87, late_cube=2.7, cured_cube=0.71, blast=0.97,
        exhaustion=19.0, scarcity=0.76, eradication=5.6, caution=1.1, card=0.82,
    ),
}
# fmt: on
# Factors for a weight: for 12 more turns left, 1 more player, 2 more cures and 3 more outbreaks.
TRENDS = {
    "caution": (2.2, 1.3, 1.1, 0.87),
    "meeting": (0.93, 1.2, 1.0, 1.0),
    "progress": (0.71, 1.0, 1.1, 1.0),
    "card": (2.8, 1.3, 1.0, 1.0),
    "network": (0.49, 0.94, 1.0, 1.0),
    "cover": (1.1, 1.0, 1.0, 1.0),
    "certainty": (0.5, 1.0, 1.0, 1.0),
    "event": (0.26, 1.0, 1.0, 1.0),
    "handover": (1.0, 0.74, 1.0, 1.0),
}


def adjusted(w: Weights, purple: Purple | None, view: View, turns: int) -> Weights:
    """`Weights` holds those for 12 turns left, 3 players, 2 cures and 3 outbreaks."""
    cures = sum(bool(view.cures[colour]) for colour in COLOURS)
    powers = turns / 12 - 1, len(view.team) - 3, cures / 2 - 1, view.outbreaks / 3 - 1
    values = {name: getattr(w, name) * prod(map(pow, by, powers)) for name, by in TRENDS.items()}
    left = max(1, view.outbreak_limit - view.outbreaks)
    values["caution"] *= min(1.0, (turns + 1) / (w.slack * left))
    if purple:
        values["caution"] *= purple.caution
        values["card"] *= purple.card
    return replace(w, **values)


def extended(shares: Shares, rate: float, size: int) -> list[float]:
    return [*shares, *(shares[-1] * rate**step for step in range(1, size - len(shares) + 1))]
