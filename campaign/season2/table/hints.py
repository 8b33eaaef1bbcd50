"""Hints that teach the turn, one at a time, while a group plays its prologues."""

from django.utils.translation import gettext as _

from rules.kernel.prompts import Question
from rules.season2 import View
from rules.season2.catalogue import CARDS


def hint_for(view: View, question: Question) -> str:
    if not view.actions:
        return _for_questions().get(question.text.code, "")
    verbs = {answer.verb for answer in question.answers}
    hand = view.seats[view.active].hand
    if not view.actions_left:
        return _(
            "Now draw 2 cards. Then infection cards take supply cubes from cities. A city that "
            "has none gets plague, and the 8th plague cube loses the game."
        )
    if "build-centre" in verbs:
        return _("You hold enough cards to build a supply centre here.")
    if view.turn == 1:
        return _first_turn()[min(view.actions_left, 4)]
    if view.turn == 2:
        return _(
            "Plan together. Agree who collects which colour, and meet in a city to pass that "
            "city's card with Share Knowledge. Tap any card or character to read it."
        )
    if view.turn == 3:
        return _(
            "Watch the infection discards. After an epidemic those very cities come up again, "
            "so they are the ones that need supplies."
        )
    if view.turn < 7 and any(CARDS[card].kind == "rationed" for card in hand):
        return _("Events cost no action and work in anyone's turn. Tap one to play it.")
    if view.turn < 9 and "produce-supplies" in verbs:
        return _("Produce Supplies fills this place with cubes, and picking them up is free.")
    return ""


def _first_turn() -> dict[int, str]:
    return {
        4: _(
            "To win, build 3 supply centres. Each takes 5 cards of its city's colour. You have "
            "4 actions a turn: pick up this haven's cubes for free, then tap a glowing place."
        ),
        3: _(
            "Grey cubes are supplies, and they keep the plague off. Carry some to a city that "
            "is short of them, and deliver them."
        ),
        2: _(
            "A neighbouring place costs only the action. Going further costs a card, as the "
            "tags on the map show. Changed your mind? Undo is at the top."
        ),
        1: _(
            "Not sure what to do? The light bulb suggests a move, and says why. From the menu, "
            "a bot can play a character for you."
        ),
    }


def _for_questions() -> dict[str, str]:
    return {
        "supply-grid": _(
            "Nine infection cards come next, and each takes a cube from its city. Havens are "
            "never drawn, but cubes there are quick to pick up."
        ),
        "over-limit": _("Keep cards of the colour that this character is collecting."),
    }
