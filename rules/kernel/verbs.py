"""The plain answers that mean the same in every game, so that one page can offer them."""

from .facts import gettext_noop as _
from .prompts import REVEAL, Answer

CHOOSE = "choose"
DISCARD = "discard"
GIVE = "give"
TAKE = "take"
CARRY_ON = Answer("carry-on")
DONE = Answer("done")
DECLINE = Answer("decline")
AGREE = Answer("agree")
REFUSE = Answer("refuse")

# Id, name and icon, for each game's glossary.
PLAIN_VERBS = (
    (CHOOSE, _("Choose"), "check"),
    (REVEAL, _("Reveal"), "eye"),
    (DISCARD, _("Discard"), "layers"),
    (GIVE, _("Give"), "arrow-right"),
    (TAKE, _("Take"), "arrow-left"),
    (CARRY_ON.verb, _("Carry on"), "arrow-right"),
    (DONE.verb, _("That is all"), "check"),
    (DECLINE.verb, _("No, thanks"), "x"),
    (AGREE.verb, _("Agree"), "check"),
    (REFUSE.verb, _("Refuse"), "x"),
)
