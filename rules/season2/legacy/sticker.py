"""Rule stickers, and the one that sets the number of epidemics."""

from ...kernel.facts import gettext_noop as _
from ..hooks import Feature
from .figures import FIGURES

MOST_EPIDEMICS = 10


class Rule(Feature):
    """A rule sticker. `label` is its letter."""

    kind = "rule"
    icon = "scroll-text"


class MoreEpidemics(Rule):
    id = "more-epidemics"
    label = "E"
    setup_step = 5
    name = _("A bigger deck, more epidemics")
    text = _(
        "Count the city cards in the player deck. Up to 36 take 5 epidemics, up to 44 take 6, "
        "up to 51 take 7, up to 57 take 8, up to 62 take 9, and more take 10."
    )

    def epidemics(self, count: int, city_cards: int) -> int:
        return next((n for most, n in FIGURES.epidemics if city_cards <= most), MOST_EPIDEMICS)
