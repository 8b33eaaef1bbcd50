"""The guided turns, move by move."""

from dataclasses import dataclass

from rules.kernel.facts import gettext_noop as _
from rules.kernel.prompts import Answer
from rules.kernel.verbs import CHOOSE, TAKE

DRAW = Answer("end-actions")


@dataclass(frozen=True)
class Step:
    """`shows` names the actions and the parts of the page (see guide.css) that are met here.

    In `text`, {first} and {second} are the two characters, and {place} is the active one's.
    """

    move: Answer | None  # None: the learner's own choice
    shows: str
    text: str


STEPS = (
    Step(
        Answer("pick-up-supplies", count=3),
        "pick-up-supplies",
        _(
            "Welcome aboard! You play both pawns, {first} first. The grey cubes are supplies, "
            "which keep the plague out. New York is down to one, so load up."
        ),
    ),
    Step(
        Answer("drive", place="new-york"),
        "undo",
        _(
            "That was free. Moving along a line costs 1 of your 4 actions. If you slip, Undo is "
            "at the top."
        ),
    ),
    Step(
        Answer("deliver-supplies", place="new-york", count=3),
        "deliver-supplies",
        _("Just in time. One action unloads as many cubes as you like. Leave all three here."),
    ),
    Step(
        Answer("make-supplies"),
        "make-supplies stockpile",
        _(
            "All delivered. An action makes one new cube to carry, as long as the stockpile has "
            "any."
        ),
    ),
    Step(
        Answer("drive", place="washington"),
        "goals",
        _(
            "Cubes buy time. To win, you must build 3 supply centres. The first will stand in "
            "Washington."
        ),
    ),
    Step(
        DRAW,
        "draw hand rate",
        _(
            "Your actions are spent, so you draw 2 cards for your hand. Then 2 cities are "
            "infected, as the infection rate says. Each loses a cube."
        ),
    ),
    Step(
        Answer("pick-up-supplies", count=3),
        "incidents",
        _(
            "New York was hit, and held! A city with no cube gets plague instead. That is an "
            "incident, and the 8th loses the game. Now {second} loads up."
        ),
    ),
    Step(
        Answer("produce-supplies", pick="local", card="produce:1"),
        "produce-supplies population",
        _(
            "{place} is a haven, and {second} holds a card that refills it: up to its population,"
            " the number that now shows inside each place."
        ),
    ),
    Step(
        Answer("sail", card="city:jacksonville:1", place="jacksonville"),
        "",
        _(
            "Jacksonville needs cubes, but it is far. Give up its card, and you sail there in one"
            " action."
        ),
    ),
    Step(
        Answer("deliver-supplies", place="jacksonville", count=3),
        "",
        _("You know this one: unload all three."),
    ),
    Step(
        Answer("drive", place="washington"),
        "crew",
        _(
            "A centre costs 5 cards of its city’s colour. Washington is blue, and {first} has 4 "
            "blue cards. {second} has the fifth, so go and meet."
        ),
    ),
    Step(
        DRAW,
        "cards-left",
        _("The cards left are your clock: when you cannot draw 2, you lose. There is time yet."),
    ),
    Step(
        Answer("share-knowledge", pick=TAKE, seat=1, card="city:washington:1"),
        "share-knowledge",
        _(
            "Two who meet in a city can pass that city’s card, and no other. {first} takes it, "
            "and is then at the hand limit of 7."
        ),
    ),
    Step(
        Answer("build-centre"),
        "build-centre",
        _("Five blue cards in a blue city. This is the moment!"),
    ),
    Step(
        Answer("airlift", card="airlift", by=0),
        "",
        _(
            "One built, two to go! {first} also holds an event. It costs no action, and works in "
            "anyone’s turn."
        ),
    ),
    Step(
        Answer(CHOOSE, seat=1, place="cairo"),
        "",
        _("{second} has 3 black cards already. Cairo is black: a good place for the next centre."),
    ),
    Step(
        None,
        "suggest",
        _(
            "The rest of this turn is yours. Tap a glowing place or an action, or ask the light "
            "bulb for an idea. Then draw cards."
        ),
    ),
)
