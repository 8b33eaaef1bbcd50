"""The rulebook's names for the sizes of population."""

from ..kernel.facts import gettext_noop as _

# The least population in each band, from the top.
BANDS = (
    (6, _("Recovering")),
    (3, _("Surviving")),
    (2, _("Struggling")),
    (1, _("Failing")),
    (0, _("Forsaken")),
)


def population_band(population: int) -> str:
    return next(name for least, name in BANDS if population >= least)
