"""The games that a classic table's lobby offers."""

from collections.abc import Sequence

from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.models import Campaign
from campaign.seating.offers import Kind, Offer, Offers

from . import setting_up


class ClassicOffers(Offers):
    def all(self) -> list[Offer]:
        offers = [Offer(Kind.NEW_DEAL, _("A new deal"), setting_up.describe_next(self.campaign))]
        if self.campaign.games.exists():
            text = _("The last game again, with the same roles and the same shuffles.")
            offers.append(Offer(Kind.REMATCH, _("Rematch"), text))
        return offers

    @property
    def _rematch(self) -> bool:
        return self.chosen == Kind.REMATCH

    def obstacle(self, seats: int) -> str:
        return " ".join(setting_up.problems(self.campaign, seats, rematch=self._rematch))

    def notes(self, seats: int) -> list[str]:
        return setting_up.notes(self.campaign, seats, rematch=self._rematch)

    def start(self, kind: Kind, names: Sequence[str], actor: str) -> Campaign:
        setting_up.start(self.campaign, names, rematch=kind == Kind.REMATCH, actor=actor)
        return self.campaign

    def will_have_secrets(self, kind: Kind) -> bool:
        return setting_up.will_have_secrets(self.campaign, rematch=kind == Kind.REMATCH)

    def set_up_url(self) -> str:
        return reverse("classic-set-up", args=(self.campaign.pk,))
