"""The calendar's two ways out: a CSV file, and a link to BG Stats for each game."""

from collections import defaultdict

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.timezone import localdate
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaign import access, exports
from campaign.imports import Row
from campaign.imports.dates import YEARS
from campaign.models import Campaign, Game, Note

from ..wording import Words
from .storing import players_of


def _rows(campaign: Campaign, words: Words) -> dict[int, Row]:
    """By number, without the game that is being played."""
    notes = defaultdict(list)
    for subject, text in campaign.notes.filter(about=Note.About.GAME).values_list(
        "subject", "text"
    ):
        notes[subject].append(text)
    return {
        game.number: _row(game, words, notes[str(game.number)])
        for game in campaign.games.all()
        if game.won is not None or game.played == Game.Played.ENTERED
    }


def _row(game: Game, words: Words, notes: list[str]) -> Row:
    date = game.date
    if date and date.year not in YEARS:  # the first release stored any year, but no reader takes it
        notes, date = [*notes, _("The date was entered as %(date)s.") % {"date": date}], None
    return Row(
        *(game.month, game.attempt, game.rationing, date, game.won, game.grid_cities),
        players=players_of(game, words),
        notes="\n".join(filter(None, notes)),
    )


def bg_stats_links(campaign: Campaign, words: Words) -> dict[int, str]:
    began = int(campaign.created.timestamp())
    rows, links = _rows(campaign, words), {}
    # An undated game goes with the one before it, which keeps the games in order.
    day = next((row.date for row in rows.values() if row.date), localdate(campaign.created))
    for number, row in rows.items():
        day = row.date or day
        if row.won is not None:
            play_id = f"{began}-{campaign.pk}-{number}"
            links[number] = exports.bg_stats_link(row, play_id=play_id, undated=day)
    return links


@access.owner_only
@require_safe
def calendar_csv(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    data = exports.calendar_csv(_rows(campaign, Words(campaign)).values())
    name = f"{slugify(campaign.name, allow_unicode=True) or 'haven-log'}.csv"
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(data, content_type="text/csv; charset=utf-8", headers=headers)
