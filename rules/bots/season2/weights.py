"""What things are worth to a bot. The unit is about one good action."""


class Weights:
    # Incidents
    incident = 3.7  # on an empty track
    for_good = 1.9  # so much more once plague scars people and shrinks cities
    steep = 0.4  # how fast that rises as the track fills
    hurry = 14.0  # the work that one turn can do; with more left than that, caution costs too much
    slack = 3.0  # turns left for each incident left; with fewer, the deck is the greater danger
    span = 0.19  # turns to look ahead, for each unit of work left
    tilt = 2.6  # how much more each horizon of the forecast counts than the one before

    # Cubes, as shares of an incident
    lying = 0.07  # any cube in play
    depot = 0.04  # more at a haven, where pawns pass by
    carried = 0.15  # more for the first that a pawn carries
    fade = 0.83  # and so much of that for each further one
    haven = 0.2  # at set-up, the first cube at a character's home
    near = 0.17  # a pawn beside a city in need

    # Sets of cards
    set = 26.0  # for each that is still to be paid; it has to outweigh the cards
    hand_over = 7.5  # a missing card that another player holds
    draw = 2.0  # more for one that has to be drawn
    swap = 4.0  # a discard that the collector can take for a card of its colour
    fetch = 5.0  # one that the collector can take for any card
    again = 1.2  # more for each further one
    crowd = 3.0  # a second set in one hand
    meet = 0.75  # each action between two who should meet
    waiting = 0.35  # less of that, if one of them is there already
    go = 0.3  # each action between a collector and the site
    ready = 1.6  # more, once the set is complete

    # Other objectives
    step = 13.0  # each thing that is still to be done
    early = 0.55  # so much of that for a link, while many cards are still missing
    explore = 10.0  # in favour of a recon, for what it opens
    errand = 0.9  # each action on the way there
    achieved = 5.0  # any objective, chosen or not

    # In the hand
    card = 0.6
    suit = 0.1  # times the square of the cards of one colour
    produce = 1.2
    hold = 0.65  # scales what events are worth unplayed

    # Harm that outlasts the game
    exposure = 4.0  # the first box
    plague = 0.8  # a cube
    box = 1.2  # crossed off a Produce Supplies card
    city = 1.0  # times the importance of a city that would lose its last people
    find = 4.0  # what may be under a search box
    sighting = 6.0  # more for one that may show the way to an objective
    haven_people = 1.8  # one more in a haven
    destroyed = 5.0  # a player card

    # While a turn is searched
    action = 0.8  # not yet taken
    hope = 0.78  # the share of a delivery within reach that is counted in advance
    fuss = 0.08  # each step, so that of two equal lines the shorter is played


W = Weights()
