"""The chance of an outbreak."""

from django.utils.translation import gettext as _

from campaign.models import Campaign
from campaign.table.odds import Chances, Odds
from rules import classic
from rules.classic import Risk

from .presenter import ClassicPresenter


class OutbreakOdds(Odds[Risk]):
    def feared(self, city: str) -> Chances:
        return self.found.cities[city].phase.outbreak, self.found.cities[city].round.outbreak

    def label(self, city: str) -> str:
        return _("Outbreak in %(city)s") % {"city": self.words.place(city)}

    def harm(self) -> str:
        return _("Has an outbreak")


def odds_for(campaign: Campaign, presenter: ClassicPresenter) -> OutbreakOdds | None:
    found = classic.risk(presenter.view) if campaign.show_risk else None
    return OutbreakOdds(found, presenter.words) if found and found.cities else None
