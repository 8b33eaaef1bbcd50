"""A classic game's report."""

from django.utils.translation import gettext_lazy as _

from campaign.models import Campaign
from campaign.reports import GAME_KIND, Kind
from campaign.reports.options import Options

from .summaries import finished, summary


def _context(campaign: Campaign, options: Options) -> dict[str, object]:
    games = [game for game in finished(campaign) if options.game in (None, game.number)]
    return summary(campaign, games[-1], paper=True) if games else {}


REPORT = Kind(
    "classic",
    GAME_KIND,
    _("Game report"),
    _("One game’s story, with the map as it left it."),
    _context,
    "scroll-text",
)
