"""The games that a lobby can offer, and starting the one that is chosen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaign.classic import setting_up
from campaign.models import Campaign
from campaign.season2 import practice, starting
from campaign.season2.storage import snapshots
from campaign.season2.wording import game_title
from rules.season2.characters import open_jobs
from rules.season2.world import PROLOGUE

Kind = Campaign.NextGame


@dataclass(frozen=True, slots=True)
class Offer:
    kind: Kind
    name: str
    text: str


@dataclass
class Offers(ABC):
    campaign: Campaign

    @abstractmethod
    def all(self) -> list[Offer]:
        """The usual one first."""

    @abstractmethod
    def start(self, names: Sequence[str], actor: str) -> Campaign:
        """Returns what is being played. Raises IllegalMoveError."""

    @property
    def chosen(self) -> Kind | None:
        kinds = [offer.kind for offer in self.all()]
        return next((k for k in kinds if k == self.campaign.next_game), next(iter(kinds), None))

    def obstacle(self, seats: int) -> str:
        """Why the chosen game cannot be played with that many seats."""
        return ""

    def notes(self, seats: int) -> list[str]:
        """What those who are about to play should know."""
        return []


class Season2Offers(Offers):
    def all(self) -> list[Offer]:
        world = snapshots.world_of(self.campaign)
        if world.month is None or open_jobs(world) or world.catching_up:
            return []
        title = game_title(world.month, world.attempt)
        if world.begun:
            return [
                Offer(Kind.MONTH, title, _("It counts: every scar, sticker and loss is for good.")),
                Offer(Kind.PRACTICE, _("Practice"), _("Changes and opens nothing.")),
            ]
        month = Offer(Kind.MONTH, title, _("It counts, and there is no way back to the prologue."))
        prologue = Offer(Kind.PROLOGUE, game_title(PROLOGUE, 1), _("Nothing changes for good."))
        return [month, prologue] if world.calendar else [prologue, month]

    def notes(self, seats: int) -> list[str]:
        return [_("Everyone chooses a character during set-up, after seeing their cards.")]

    def start(self, names: Sequence[str], actor: str) -> Campaign:
        if self.chosen == Kind.PRACTICE:
            return practice.start(self.campaign, names, actor)
        prologue = self.chosen == Kind.PROLOGUE
        starting.start_game(self.campaign, names, prologue=prologue, actor=actor)
        return self.campaign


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

    def start(self, names: Sequence[str], actor: str) -> Campaign:
        setting_up.start(self.campaign, names, rematch=self._rematch, actor=actor)
        return self.campaign


def offers_of(campaign: Campaign) -> Offers:
    return ClassicOffers(campaign) if campaign.is_classic else Season2Offers(campaign)
