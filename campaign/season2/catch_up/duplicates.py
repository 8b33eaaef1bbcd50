"""Finds the campaign that a file has already become."""

from collections.abc import Sequence

from django.db.models import QuerySet

from campaign import backups
from campaign.imports import PlayLog, Row
from campaign.models import Campaign, Game


def of_backup(source: backups.Source, campaigns: QuerySet[Campaign]) -> list[Campaign]:
    return list(campaigns.filter(secret=backups.secret_in(source)).order_by("pk"))


def of_log(log: PlayLog, campaigns: QuerySet[Campaign]) -> Campaign | None:
    """Of several, the one with the most games."""
    candidates = campaigns.filter(title="season2").prefetch_related("games")
    twins = (each for each in candidates if _same(log.rows, list(each.games.all())))
    return max(twins, key=lambda twin: twin.games.count(), default=None)


def is_ahead(log: PlayLog, twin: Campaign | None) -> bool:
    """Whether the log has gone on since it became this campaign."""
    return twin is not None and twin.games.count() < len(log.rows)


def _same(rows: Sequence[Row], games: Sequence[Game]) -> bool:
    """Either may have gone on since. Without dates, only the whole calendar tells."""
    shared = list(zip(rows, games, strict=False))
    if any(row.date for row, _game in shared):
        return all(r.date in (None, g.date) and r.won in (None, g.won) for r, g in shared)
    entered = [(game.month, game.won) for game in games if game.played == Game.Played.ENTERED]
    return entered == [(row.month, row.won) for row in rows]
