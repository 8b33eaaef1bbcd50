"""The games that a lobby can offer, and starting the one that is chosen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from campaign.models import Campaign
from campaign.titles import title_of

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
    def start(self, kind: Kind, names: Sequence[str], actor: str) -> Campaign:
        """Returns what is being played. Raises IllegalMoveError."""

    @property
    def chosen(self) -> Kind | None:
        kinds = [offer.kind for offer in self.all()]
        return next((k for k in kinds if k == self.campaign.next_game), next(iter(kinds), None))

    def obstacle(self, seats: int) -> str:
        """Why the chosen game cannot be played with that many seats."""
        return ""

    def will_have_secrets(self, kind: Kind) -> bool:
        return False

    def set_up_url(self) -> str:
        """Where the next game is set up, if that has a page of its own."""
        return ""

    def notes(self, seats: int) -> list[str]:
        """What those who are about to play should know."""
        return []


def offers_of(campaign: Campaign) -> Offers:
    return title_of(campaign).offers(campaign)
