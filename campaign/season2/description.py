"""A campaign for the command line: as data, and as text."""

from typing import Any

from django.utils.translation import gettext as _

from campaign.models import Campaign, Game

from .reports import calendar
from .reports.standing import standing
from .storage import snapshots
from .wording import Words, game_title


def describe(campaign: Campaign) -> tuple[dict[str, Any], str]:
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
    return result, "\n".join(lines)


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
