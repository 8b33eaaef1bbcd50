"""What things are worth to the team. The unit is roughly one action."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # Cures
    cure: float = 10.0  # for discovering it, beyond holding all its cards
    progress: float = 45.0  # for holding all its cards
    full_set: float = 8.0  # and on top of that, for the last one
    steepness: float = 0.62  # the share of that which is left for each card missing
    helper: float = 0.3  # how much of a card counts while it is in another hand
    researcher: float = 0.3  # and how much more in the Researcher's
    most_help: float = 0.5  # the share of the missing cards that can count like that
    certainty: float = 14.0  # times the log of the chance that the cure will be found in time
    handover: float = 0.5  # the chance that a card which has to change hands does
    card: float = 0.9  # any card, as a ticket
    crowding: float = 0.6  # for each card that the next draw would push over the limit
    errand: float = 1.5  # each step between a full set and a station
    delay: float = 3.0  # if that takes more than a turn
    finale: float = 1.0  # and as much again for the last cure
    hovering: float = 0.3  # each step between a set that is one card short and a station
    meeting: float = 0.6  # the share of a handover that counts once both pawns are in place
    other_meetings: float = 0.3  # the share that counts for the next best two
    approach: float = 0.75  # what is left of that for each step to go
    waiting: float = 0.6  # and if it is too far for one turn
    purple: float = 10.0  # for its cure, and as much again for each other cure found
    superbug: float = 80.0  # for its cure
    network: float = 5.0  # each step between the average city and a station
    # Cubes
    outbreak: float = 6.0
    last_outbreaks: float = 32.0  # shared among those that are left
    spread: float = 0.12  # of an outbreak, for each neighbour
    chain: float = 0.9  # and for each neighbour that would break out too
    patience: float = 0.8  # how much a turn counts, compared with the one before
    cube: float = 0.55
    second: float = 0.5  # more for a second cube
    third: float = 0.7  # and again for a third
    warming: float = 0.25  # of an outbreak, for a city about to get its third cube
    shortage: float = 0.12  # times the square of how far a supply is below half
    sabotage: float = 2.0  # more for a purple cube, while someone keeps adding to them
    tamed: float = 0.85  # what is left of later harm once there is a cure
    eradication: float = 3.0
    # Pawns
    cover: float = 0.4  # the share of a city's danger that a pawn on the spot takes away
    reach: float = 0.7  # what is left of that for each step
    medic: float = 1.3
    shield: float = 0.3  # the share of later danger that protection takes away
    marker: float = 0.35  # and that a quarantine marker does
    order: float = 0.85  # what is left for each turn that a pawn has to wait
    # Events, and the search
    event: float = 1.6  # scales what each is worth keeping for
    reply: float = 0.7  # the planner's trust in the turn that it expects next
