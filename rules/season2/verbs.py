"""The plain answers that belong to no feature, and the step that only waits to be read."""

from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Question
from ..kernel.verbs import CARRY_ON, CHOOSE, DECLINE, DISCARD, DONE, PLAIN_VERBS
from .catalogue import COLOURS
from .hooks import word
from .state import State, Step

__all__ = ["CARRY_ON", "CHOOSE", "DECLINE", "DISCARD", "DONE", "Pause"]

for _id, _name, _icon in PLAIN_VERBS:
    word(_id, _name, icon=_icon)

for _colour, _name in zip(COLOURS, (_("blue"), _("yellow"), _("black"), _("red")), strict=True):
    word(_colour, _name, kind="colour")


class Pause(Step, frozen=True, tag="pause"):
    """Hold the game until the group has taken something in."""

    text: Fact

    def ask(self, s: State) -> Question:
        return Question(self.text, None, (CARRY_ON,))
