"""The plain answers that belong to no feature, and the step that only waits to be read."""

from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import REVEAL, Answer, Question
from .catalogue import COLOURS
from .hooks import word
from .state import State, Step

CHOOSE = word("choose", _("Choose"), icon="check")
word(REVEAL, _("Reveal"), icon="eye")
DISCARD = word("discard", _("Discard"), icon="layers")
CARRY_ON = Answer(word("carry-on", _("Carry on"), icon="arrow-right"))
DONE = Answer(word("done", _("That is all"), icon="check"))
DECLINE = Answer(word("decline", _("No, thanks"), icon="x"))

for _colour, _name in zip(COLOURS, (_("blue"), _("yellow"), _("black"), _("red")), strict=True):
    word(_colour, _name, kind="colour")


class Pause(Step, frozen=True, tag="pause"):
    """Hold the game until the group has taken something in."""

    text: Fact

    def ask(self, s: State) -> Question:
        return Question(self.text, None, (CARRY_ON,))
