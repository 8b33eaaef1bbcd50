"""A classic game's report, and its picture for the group chat."""

from functools import partial

from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from campaign.debrief import analysis
from campaign.models import Campaign, Game
from campaign.reports import GAME_KIND, Kind, curve, pictures
from campaign.reports.options import Options
from campaign.reports.sharing import Picture
from campaign.table.presenter import Marks

from .records import game_row
from .summaries import finished, last_position, summary
from .table.presenter import ClassicPresenter
from .wording import ClassicWords


def _context(campaign: Campaign, options: Options) -> dict[str, object]:
    games = [game for game in finished(campaign) if options.game in (None, game.number)]
    return summary(campaign, games[-1], paper=True) if games else {}


def offer(campaign: Campaign) -> dict[str, Picture]:
    rows = (game_row(game) for game in campaign.games.exclude(won=None).reverse())
    return {
        str(row.game.number): Picture(row.title, partial(_card, campaign, row.game))
        for row in rows
        if not row.abandoned
    }


def _card(campaign: Campaign, game: Game, spoilers: bool) -> bytes:
    row, swings = game_row(game), analysis.of_game(campaign, game.number).swings
    date = date_format(game.date, str(_("j F Y"))) if game.date else ""
    names = [f"{part.player} ({part.role})" if part.role else part.player for part in row.parts]
    lines = (*pictures.in_lines(names), row.set_up)
    card = pictures.Card(
        " · ".join(filter(None, (campaign.name, date))),
        row.ending,
        ClassicPresenter(last_position(campaign, game), ClassicWords()).scene(Marks()),
        f"{row.title} · {_('Won') if game.won else _('Lost')}",
        [line for line in lines if line],
        curve=curve.drawn(swings) if swings else "",
    )
    return pictures.card(card)


REPORT = Kind(
    "classic",
    GAME_KIND,
    _("Game report"),
    _("One game’s story, with the map as it left it."),
    _context,
    "scroll-text",
)
