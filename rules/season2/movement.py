"""Moving a pawn, by whatever means: who may leave, and what follows leaving and arriving."""

from collections.abc import Iterable

from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from .hooks import FEATURES, Feature
from .phrases import phrase
from .state import State, Step

TRAVELLED = phrase("travelled", _("{who} travelled to {place}."))
MOVED = phrase("moved", _("{cause} took {who} to {place}."))


def destinations(s: State, seat: int, places: Iterable[str], how: Feature) -> list[str]:
    """Those of `places` that this pawn may be moved to in this way."""
    here, rules = s.at(seat), s.rules(seat)
    return [
        to for to in places if to != here and not rules.first(Feature.stops_move, s, seat, to, how)
    ]


def move_warning(s: State, seat: int, to: str, mover: int | None) -> Fact | None:
    for _rule, warn in s.rules(seat).having(Feature.move_warning):
        warning: Fact | None = warn(s, seat, to, mover)
        if warning:
            return warning
    return None


def move(s: State, seat: int, to: str, how: Feature, mover: int | None) -> None:
    s.rules(seat).each(Feature.leaving, s, seat, to, mover)
    s.then(Arrive(seat, s.who(seat), to, how.id))


class Arrive(Step, frozen=True, tag="arrive"):
    seat: int
    who: str
    place: str
    how: str

    def run(self, s: State) -> None:
        if s.who(self.seat) != self.who:  # died on the way out
            return
        s.seats[self.seat].place = self.place
        if FEATURES[self.how].kind == "action":
            s.tell(TRAVELLED(who=self.who, place=self.place))
        else:
            s.tell(MOVED(cause=self.how, who=self.who, place=self.place))
        s.rules(self.seat).each(Feature.arrived, s, self.seat)
