from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from campaign.classic.records import game_row
from campaign.models import Campaign, Game
from campaign.season2.reports import calendar
from campaign.season2.reports.standing import standing
from campaign.season2.storage import snapshots
from campaign.season2.wording import Words, game_title

from ..arguments import add_campaign_id, campaign_with
from ..base import HavenlogCommand

_PART_FIELDS = ("seat", "player", "role", "points")


class Command(HavenlogCommand):
    help = _("Show where a campaign stands, and its calendar.")
    offers_json = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_campaign_id(parser)

    def handle(self, *args: Any, id: str, **options: Any) -> None:
        campaign = campaign_with(id)
        if campaign.is_classic:
            self._show_classic(campaign)
            return
        words, games = Words(campaign), list(campaign.games.all())
        stands = standing(campaign, snapshots.world_of(campaign), words, games)
        rows = calendar.rows(games, words)
        result = {
            "id": campaign.pk,
            "name": campaign.name,
            "month": campaign.month or None,
            "attempt": campaign.attempt,
            "rationing": campaign.rationing,
            "finished": campaign.finished,
            "grid_cities": stands.grid_cities,
            "score": stands.score.total if stands.score.lines else None,
            "calendar": [_as_data(row) for row in rows],
        }
        figures = (
            _("Final score: %(score)s. Cities on the grid: %(grid_cities)s.")
            if stands.score.lines
            else _("Rationing level: %(rationing)s. Cities on the grid: %(grid_cities)s.")
        ) % {key: _("unknown") if value is None else value for key, value in result.items()}
        lines = [campaign.name, f"{stands.headline}. {figures}", *_as_table(rows)]
        self.write_result(result, "\n".join(lines))

    def _show_classic(self, campaign: Campaign) -> None:
        rows = [game_row(game) for game in campaign.games.all()]
        games = [
            {field: getattr(row.game, field) for field in ("number", "date", "won", "ending")}
            | {"players": [{key: getattr(p, key) for key in _PART_FIELDS} for p in row.parts]}
            for row in rows
        ]
        lines = (f"{row.title}: {row.set_up}. {row.ending or _('under way')}" for row in rows)
        result = {"id": campaign.pk, "name": campaign.name, "games": games}
        self.write_result(result, "\n".join((campaign.name, *lines)))


def _as_data(row: calendar.Row) -> dict[str, object]:
    fields = ("month", "attempt", "rationing", "date", "won", "grid_cities")
    players = [{"player": p.player or None, "character": p.character or None} for p in row.cast]
    return {field: getattr(row.game, field) for field in fields} | {"players": players}


def _as_table(rows: list[calendar.Row]) -> list[str]:
    if not rows:
        return []
    results: dict[bool | None, str] = {True: _("won"), False: _("lost")}
    unfinished: dict[str, str] = {Game.Played.ENTERED: _("unknown")}
    table = [(_("Game"), _("Played"), _("Rationing"), _("Result"), _("Crew"))] + [
        (
            game_title(row.game.month, row.game.attempt),
            str(row.game.date or ""),
            str(row.game.rationing),
            results.get(row.game.won) or unfinished.get(row.game.played, _("under way")),
            ", ".join(part.label for part in row.cast),
        )
        for row in rows
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return ["", *("  ".join(map(str.ljust, line, widths)).rstrip() for line in table)]
