"""What things are worth to the team. The unit is roughly one action."""

from msgspec import Struct
from msgspec.structs import replace

MIDGAME, MIDDLING_TEAM = 12, 3  # the turns left and the players for which `Weights` is written

Shares = tuple[float, ...]  # by steps; further ones fall off at a fixed rate


class Weights(Struct, frozen=True):
    # Cures
    cure: float = 18.0  # for discovering it, beyond holding all its cards
    progress: float = 33.0  # for holding all its cards
    full_set: float = 26.0  # and on top of that, for the last one
    steepness: float = 0.46  # the share of that which is left for each card missing
    helper: float = 0.1  # how much of a card counts while it is in another hand
    researcher: float = 0.3  # and how much more in the Researcher's
    most_help: float = 0.48  # the share of the missing cards that can count like that
    certainty: float = 13.0  # times the log of the chance that the cure will be found in time
    handover: float = 0.29  # the chance that a card which has to change hands does
    hurry: float = 8.5  # with fewer turns left than this, that chance falls
    card: float = 1.2  # any card, as a ticket
    crowding: float = 0.5  # for each card that this turn's draw would push over the limit
    crowding_later: float = 1.3  # and that another player's would
    overflow: float = 0.12  # more, as a share of the card that would go
    errand: float = 1.9  # each step between a full set and a station
    delay: float = 1.8  # if that takes more than a turn
    finale: float = 4.9  # and so many times more for the last cure
    hovering: float = 0.37  # each step between a set that is one card short and a station
    network: float = 4.8  # each step between the average city and a station
    station: float = 1.2
    # The share of a handover that counts before it is made
    meeting: float = 1.0  # scales them all
    fetching: Shares = (0.59, 0.51, 0.38, 0.26, 0.28)  # if the later to move is in place
    first: Shares = (1.0, 0.51, 0.49, 0.35, 0.23, 0.15)  # otherwise this for the sooner to move
    second: Shares = (0.0, 0.3, 0.2, 0.11, 0.076)  # times this for the later
    approach: float = 0.85  # what is left for each further step
    giver_waits: float = 0.79  # a factor if the taker moves sooner
    any_card: float = 1.0  # and if they can meet anywhere
    dispatched: float = 0.11  # the least share with a Dispatcher
    last_card: float = 0.96  # the share of `full_set` that is left out
    other_meetings: float = 0.16  # how much the next best two count
    # Cubes
    caution: float = 1.0  # scales the next six
    outbreak: float = 3.8
    last_outbreaks: float = 30.0  # shared among those that are left
    cube: float = 0.51
    single: float = 0.93  # for each infection that a city with one cube can expect
    double: float = 0.27  # more for a second cube
    triple: float = 0.63  # and again for a third
    pressure: float = 0.75  # with fewer turns for each outbreak left, they cost less
    spread: float = 0.19  # of an outbreak, for each neighbour
    spread_double: float = 0.51  # for each that has two cubes
    chain: float = 1.1  # and for each that would break out too
    patience: float = 0.7  # how much a turn counts, compared with the one before
    warming: float = 0.25  # of an outbreak, for a city about to get its third cube
    twice: float = 0.41  # how much it counts that an epidemic can bring a card back
    shortage: float = 0.065  # times the square of how far a supply is below half
    exhaustion: float = 19.0  # for an empty supply
    scarcity: float = 0.89  # what is left of that for each cube in it
    felt: float = 0.69  # how much that draws pawns to the colour's cubes
    tamed: float = 0.92  # what is left of later harm once there is a cure
    eradication: float = 3.2
    # Pawns
    cover: float = 0.29  # the share of a city's danger that a pawn on the spot takes away
    near: float = 0.52  # what is left of that one step away
    reach: float = 0.59  # and for each further step
    order: float = 0.98  # for each turn that a pawn has to wait
    busy: float = 0.55  # while it carries a full set
    medic: float = 1.3
    shield: float = 0.19  # the share of later danger that protection takes away
    marker: float = 0.43  # and that a quarantine marker does
    # Vaccine
    site: float = 5.9  # each place with the superbug takes a dose and a visit
    production: float = 21.0  # or the work that the cure allows would look like its price
    factory: float = 3.3  # each of the first two
    dose: float = 1.2  # in hand, while there is a use for it
    carry: float = 0.57  # each step between a dose and the superbug
    empty: float = 2.4  # a pawn without a dose, while more are needed
    fetch: float = 0.73  # and each step between it and a factory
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
        stake=22.0, late_stake=0.96, share=0.38, steep=0.65, keyless=0.36, price=0.42,
        cube=0.69, late_cube=2.5, cured_cube=0.44, blast=1.8,
        exhaustion=21.0, scarcity=0.79, eradication=3.9, caution=1.1, card=1.3,
    ),
    "bio-terrorist": Purple(
        stake=61.0, late_stake=1.2, share=0.58, steep=0.47, keyless=0.51, price=0.45,
        cube=2.3, late_cube=4.7, cured_cube=0.53, blast=1.4,
        exhaustion=85.0, scarcity=0.88, eradication=52.0, caution=0.95, card=0.69,
    ),
    "superbug": Purple(
        stake=50.0, late_stake=0.69, share=0.52, steep=0.64, keyless=0.52, price=0.59,
        cube=0.95, late_cube=2.6, cured_cube=0.52, blast=1.5,
        exhaustion=26.0, scarcity=0.8, eradication=5.4, caution=1.0, card=0.98,
    ),
}
# fmt: on
# Factors for a weight: with twice as many turns left as in the midgame, and for one more player.
TRENDS = {
    "caution": (2.4, 1.2),
    "card": (1.8, 1.2),
    "meeting": (0.9, 1.2),
    "network": (0.46, 1.1),
    "cover": (1.1, 1.1),
    "progress": (0.52, 1.0),
    "certainty": (0.78, 1.0),
    "event": (0.27, 1.0),
    "handover": (1.0, 0.66),
}


def adjusted(w: Weights, purple: Purple | None, turns: int, players: int) -> Weights:
    early, large = turns / MIDGAME - 1, players - MIDDLING_TEAM
    values = {name: getattr(w, name) * a**early * b**large for name, (a, b) in TRENDS.items()}
    if purple:
        values["caution"] *= purple.caution
        values["card"] *= purple.card
    return replace(w, **values)


def extended(shares: Shares, rate: float, size: int) -> list[float]:
    return [*shares, *(shares[-1] * rate**step for step in range(1, size - len(shares) + 1))]
