"""An epidemic: increase, infect, intensify."""

from ..kernel.facts import gettext_noop as _
from .acting import Window
from .hooks import Feature, word
from .infection import (
    EPIDEMIC,
    DrawInfection,
    raise_rate,
    renew_if_exhausted,
    shuffle_discards_on_top,
)
from .phrases import phrase
from .state import State, Step

word(
    EPIDEMIC,
    _("Epidemic"),
    _(
        "The infection marker moves on. The city on the bottom infection card loses all its "
        "supplies, but gets no plague. Then the infection discards are shuffled and go on top "
        "of the deck. You draw no card in its place."
    ),
    kind="basics",
    icon="biohazard",
)
BEFORE_EPIDEMIC = word("before-epidemic", _("An epidemic has been drawn"), kind="window")
BEFORE_INTENSIFY = word(
    "before-intensify", _("The infection discards are about to go back on top"), kind="window"
)

STRUCK = phrase("epidemic", _("Epidemic!"), "alarm")
INTENSIFIED = phrase(
    "intensified", _("The infection discards were shuffled and put on top."), "bad"
)


class Epidemic(Step, frozen=True, tag="epidemic"):
    def run(self, s: State) -> None:
        s.tell(STRUCK())
        s.turn.epidemic = not s.tracked
        for seat in s.all_seats:
            s.rules(seat).each(Feature.epidemic_revealed, s, seat)
        raise_rate(s)
        s.then_or_instead(DrawInfection(EPIDEMIC))
        s.then(Window(BEFORE_INTENSIFY, closed=True), Intensify())


class Intensify(Step, frozen=True, tag="intensify"):
    def run(self, s: State) -> None:
        renew_if_exhausted(s)
        shuffle_discards_on_top(s)
        s.tell(INTENSIFIED())
