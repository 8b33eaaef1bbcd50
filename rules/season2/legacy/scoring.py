"""The final score."""

from bisect import bisect_left
from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..calendar import YEAR
from ..hooks import Feature
from ..phrases import phrase
from ..world import World
from .figures import FIGURES
from .forsaken import is_forsaken
from .labs import Lab
from .objectives import SAMPLE_WAIVED

FIRST = phrase("score-first", _("Months won at the first attempt: {number}"))
SECOND = phrase("score-second", _("Months won at the second attempt: {number}"))
PEOPLE = phrase("score-population", _("Population of the grid"))
SAMPLE = phrase("score-sample", _("The sample was delivered"))
LABS = phrase("score-labs", _("Labs found: {number}"))
FORSAKEN = phrase("score-forsaken", _("Cities on the grid with population 0: {number}"))
ENDING = phrase(
    "ending-band",
    _("If you own the box, its ending is on {sealed}: number {number} of 5, from the lowest."),
)


def _delivered(world: World) -> bool:
    won = any(game.won and game.month == YEAR[-1] for game in world.calendar)
    return won and not world.listed(SAMPLE_WAIVED)


class FinalScore(Feature):
    id = "final-score"
    kind = "note"
    name = _("The final score")
    text = _(
        "50 for each month won at the first attempt and 30 at the second, 1 for each population "
        "on the grid, 100 for the sample, 25 for each lab, and 5 off for each empty city."
    )
    icon = "trophy"

    def score(self, world: World) -> Iterable[tuple[Fact, int]]:
        points = FIGURES.score
        attempts = [game.attempt for game in world.calendar if game.won and game.month in YEAR]
        labs = sum(isinstance(feature, Lab) for feature in world.in_force.features)
        forsaken = sum(is_forsaken(world, city) for city in world.grid_cities)
        yield FIRST(number=attempts.count(1)), attempts.count(1) * points.first_attempt
        yield SECOND(number=attempts.count(2)), attempts.count(2) * points.second_attempt
        yield PEOPLE(), sum(world.population[place] for place in world.grid)
        if _delivered(world):
            yield SAMPLE(), points.sample
        yield LABS(number=labs), labs * points.lab
        yield FORSAKEN(number=forsaken), forsaken * points.forsaken

    def status(self, world: World) -> Iterable[Fact]:
        total = sum(points for _line, points in self.score(world))
        cards = ("card-12-11", "card-12-12") if _delivered(world) else ("card-12-09", "card-12-10")
        yield ENDING(number=bisect_left(FIGURES.score.bands, total) + 1, sealed=cards)
