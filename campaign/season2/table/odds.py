"""The chance of plague, or where cubes are not known, of a city being drawn."""

from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.models import Campaign
from campaign.table.odds import Chances, Odds, percent
from rules import season2
from rules.season2 import Outlook, Risk
from rules.season2.unknown import Unknown

from .presenter import Season2Presenter


def _headline(outlook: Outlook) -> Fraction:
    return outlook.infected[0] if outlook.plague is None else outlook.plague


class PlagueOdds(Odds[Risk]):
    def feared(self, city: str) -> Chances:
        return _headline(self.found.cities[city].phase), _headline(self.found.cities[city].round)

    def label(self, city: str) -> str:
        label = _("Plague in %(city)s") if self.harm() else _("%(city)s is drawn")
        return self.words.inflect(label % {"city": self.words.place(city)})

    def harm(self) -> str:
        known = any(city.phase.plague is not None for city in self.found.cities.values())
        return _("Gets plague") if known else ""

    def advice(self, city: str) -> str:
        cubes, phase = self.found.cities[city].cubes_to_be_safe, self.found.cities[city].phase
        if phase.plague is None:
            return ""
        if not phase.plague:
            return _("It is safe for the coming infections.")
        if cubes is not None:
            return ngettext(
                "One more cube makes it safe for the coming infections.",
                "%(cubes)d more cubes make it safe for the coming infections.",
                cubes,
            ) % {"cubes": cubes}
        if percent(phase.plague_with_one_more) == percent(phase.plague):
            return ""
        return _(
            "One more cube makes it %(chance)s. No number makes it safe, as an epidemic could take "
            "them all."
        ) % {"chance": percent(phase.plague_with_one_more)}


def odds_for(
    campaign: Campaign, presenter: Season2Presenter, *, whole_round: bool = True
) -> PlagueOdds | None:
    """The round costs far more than the coming phase, so every move's page leaves it out."""
    tracking = presenter.view.tracking
    if not campaign.show_risk or (tracking and tracking.depth != "decks"):
        return None
    cubes_known = tracking is None or tracking.cubes_known
    found = season2.risk(
        presenter.view, cubes_known=cubes_known, players=None if whole_round else 1
    )
    estimated = tracking is not None and Unknown(presenter.view.world).player_deck
    return PlagueOdds(found, presenter.words, estimated) if found.cities else None
