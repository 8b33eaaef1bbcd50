"""The map through the months: the stops on its slider, and the world at each."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaign.models import Campaign, Game
from rules.season2 import PROLOGUE, World

from ..storage import snapshots
from ..wording import game_title


@dataclass(frozen=True)
class Stop:
    step: int  # 0 is the beginning, then one for each game,
    last: int  # and this one is now
    title: str
    world: World | None
    game: Game | None = None

    @property
    def now(self) -> bool:
        return self.step == self.last


def stop(campaign: Campaign, wanted: str) -> Stop:
    """Anything but the number of an earlier stop gives the present."""
    games = list(campaign.games.exclude(won=None).exclude(month=PROLOGUE))
    last = len(games) + 1 if games else 0
    step = next((step for step in range(last) if str(step) == wanted), last)
    if step == last:
        return Stop(step, last, _("Now"), snapshots.world_of(campaign))
    if step == 0:
        return Stop(step, last, _("The beginning"), snapshots.world_after(campaign, 0))
    game = games[step - 1]
    title = _("After %(game)s") % {"game": game_title(game.month, game.attempt)}
    return Stop(step, last, title, snapshots.world_after(campaign, game.number), game)
