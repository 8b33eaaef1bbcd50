"""What things are worth to the team. The unit is roughly one action."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # Cures
    cure: float = 8.5  # for discovering it, beyond holding all its cards
    progress: float = 33.0  # for holding all its cards
    full_set: float = 16.0  # and on top of that, for the last one
    steepness: float = 0.58  # the share of that which is left for each card missing
    helper: float = 0.28  # how much of a card counts while it is in another hand
    researcher: float = 0.35  # and how much more in the Researcher's
    most_help: float = 0.45  # the share of the missing cards that can count like that
    certainty: float = 16.0  # times the log of the chance that the cure will be found in time
    handover: float = 0.47  # the chance that a card which has to change hands does
    card: float = 0.86  # any card, as a ticket
    crowding: float = 0.64  # for each card that the next draw would push over the limit
    errand: float = 2.0  # each step between a full set and a station
    delay: float = 1.8  # if that takes more than a turn
    finale: float = 1.2  # and as much again for the last cure
    hovering: float = 0.35  # each step between a set that is one card short and a station
    meeting: float = 0.52  # the share of a handover that counts once both pawns are in place
    other_meetings: float = 0.3  # the share that counts for the next best two
    approach: float = 0.85  # what is left of that for each step to go
    waiting: float = 0.66  # and if it is too far for one turn
    purple: float = 10.0  # for its cure, and as much again for each other cure found
    superbug: float = 80.0  # for its cure
    network: float = 4.2  # each step between the average city and a station
    # Cubes
    outbreak: float = 6.7
    last_outbreaks: float = 36.0  # shared among those that are left
    spread: float = 0.12  # of an outbreak, for each neighbour
    chain: float = 1.1  # and for each neighbour that would break out too
    patience: float = 0.85  # how much a turn counts, compared with the one before
    cube: float = 0.49
    second: float = 0.58  # more for a second cube
    third: float = 0.85  # and again for a third
    warming: float = 0.23  # of an outbreak, for a city about to get its third cube
    shortage: float = 0.11  # times the square of how far a supply is below half
    sabotage: float = 2.0  # more for a purple cube, while someone keeps adding to them
    tamed: float = 0.77  # what is left of later harm once there is a cure
    eradication: float = 2.9
    # Pawns
    cover: float = 0.53  # the share of a city's danger that a pawn on the spot takes away
    reach: float = 0.56  # what is left of that for each step
    medic: float = 1.2
    shield: float = 0.27  # the share of later danger that protection takes away
    marker: float = 0.35  # and that a quarantine marker does
    order: float = 0.84  # what is left for each turn that a pawn has to wait
    # Events, and the search
    event: float = 2.1  # scales what each is worth keeping for
    reply: float = 0.7  # the planner's trust in the turn that it expects next
