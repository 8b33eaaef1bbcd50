"""The rulebook in brief, for the rules reference; and the rulings that a group may change."""

from functools import partial

from ...kernel.facts import gettext_noop as _
from ..catalogue import PLACES
from ..hooks import Feature, word
from ..state import State

_page = partial(word, kind="basics")

_page(
    "the-turn",
    _("A turn"),
    _(
        "Check for exposure. Take up to 4 actions, and any free ones. Draw 2 player cards. "
        "Then infect. Hands lie open, and you plan together."
    ),
    icon="compass",
)
_page(
    "infections",
    _("Infections"),
    _(
        "Turn up as many infection cards as the infection rate. Each takes 1 supply cube from "
        "its city; a city with none gets a plague cube. If the deck runs out, the discards "
        "become a new one and the infection marker moves on."
    ),
    icon="layers",
)
_page(
    "incidents",
    _("Incidents"),
    _("Every plague cube placed is an incident. They never go back, and the 8th loses the game."),
    icon="triangle-alert",
)
_page(
    "outbreaks",
    _("Outbreaks"),
    _(
        "A place that should get a 4th plague cube infects all its neighbours instead. They "
        "can break out in turn, but each place does so only once for each infection card."
    ),
    icon="biohazard",
)
_page(
    "exposure",
    _("Exposure, scars and death"),
    _(
        "Start a turn beside plague, and you scratch the next box on your character's track. "
        "A scar stays for good, in a free slot or over a job or ability. A skull is death: "
        "you lose your cards, cubes and actions, and go on with another character."
    ),
    icon="skull",
)
_page(
    "hand-limit",
    _("Hand limit"),
    _("Whenever you hold more than 7 cards, discard or play events until you do not."),
    icon="hand",
)
_page(
    "events",
    _("Events"),
    _(
        "An event costs no action and can be played in anyone's turn, but not while a drawn "
        "card is being resolved. An unrationed event is destroyed once it has been used."
    ),
    icon="zap",
)
_page(
    "the-grid",
    _("The grid"),
    _(
        "Every place that links lead to from your starting havens. Population, from 0 to 8, "
        "says how many cubes a place can produce; it can hold any number."
    ),
    icon="route",
)
_page(
    "winning",
    _("Winning and losing"),
    _(
        "You win as soon as you have the month's number of objectives, all mandatory ones "
        "among them. You lose at the 8th incident, or when you cannot draw 2 player cards."
    ),
    icon="trophy",
)
_page(
    "game-end",
    _("After a game"),
    _(
        "Places with plague shrink by 1, and cities with a supply centre grow by 1. Read on in "
        "the legacy deck if it is due, and resolve the Game End area. Then spend production "
        "units, which come from the number of cities on the grid, with 1 more for a win."
    ),
    icon="sticker",
)
_page(
    "rationing",
    _("Months and rationing"),
    _(
        "A win moves you on a month and lowers the rationing level by 2. A loss raises it by "
        "2, and you get one more try at the month. The level, from 0 to 10, is how many "
        "rationed events go into the player deck."
    ),
    icon="calendar",
)

WELL_STOCKED_YIELDS = word(
    "well-stocked-yields",
    _("Epidemics ignore Well Stocked"),
    _("Normally a Well Stocked card protects all its city's cubes from an epidemic too."),
    kind="option",
)


class NoHavenOutbreaks(Feature):
    id = "no-haven-outbreaks"
    kind = "option"
    name = _("Havens never break out")
    text = _("Normally a haven with 3 plague cubes breaks out like any other place.")

    def stops_outbreak(self, s: State, place: str) -> bool:
        return PLACES[place].haven
