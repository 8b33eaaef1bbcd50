"""The fixed deal of the guided turns. The rest of that game is shuffled like any other."""

from rules import season2
from rules.kernel.prompts import Answer, Chance, revealed

TURNS = 3

# Each draw takes the first of these that it can.
_ORDER = (
    *("infection:new-york:1", "infection:jacksonville:1", "infection:cairo:1"),
    *("infection:washington:1", "infection:new-york:2", "infection:lagos:1"),
    *("infection:jacksonville:2", "infection:london:1", "infection:istanbul:1"),
    *("city:new-york:1", "city:new-york:2", "city:london:1", "city:london:2"),
    *("produce:1", "city:jacksonville:1", "city:washington:1", "city:cairo:1"),
    "0",  # the seat that begins
    *("city:lagos:1", "airlift", "infection:new-york:3", "infection:tripoli:1"),
    *("city:istanbul:1", "city:tripoli:1", "infection:jacksonville:3", "infection:cairo:2"),
    *("city:lagos:2", "city:istanbul:2", "infection:sao-paulo:1", "infection:london:2"),
)
# The turn after them brings the first epidemic, whose infections are left to chance.
_NEXT = ("city:cairo:3", "epidemic:1")


class GuidedDealer(season2.Dealer):
    def __call__(self, s: season2.State, chance: Chance) -> Answer | None:
        order = _ORDER if s.turn.number <= TURNS else _NEXT
        guided = s.world.games_begun == 1 and not s.tracked
        fixed = filter(chance.accepts, map(revealed, order if guided else ()))
        return next(fixed, None) or super().__call__(s, chance)
