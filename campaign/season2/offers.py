"""The games that Season 2's lobby offers."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaign.models import Campaign
from campaign.seating.offers import Kind, Offer, Offers
from rules.season2 import PROLOGUE, can_start

from . import practice, starting
from .storage import snapshots
from .wording import game_title


class Season2Offers(Offers):
    def all(self) -> list[Offer]:
        world = snapshots.world_of(self.campaign)
        if not can_start(world):
            return []
        title = game_title(world.month or "", world.attempt)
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

    def start(self, kind: Kind, names: Sequence[str], actor: str) -> Campaign:
        if kind == Kind.PRACTICE:
            return practice.start(self.campaign, names, actor)
        prologue = kind == Kind.PROLOGUE
        starting.start_game(self.campaign, names, prologue=prologue, actor=actor)
        return self.campaign
