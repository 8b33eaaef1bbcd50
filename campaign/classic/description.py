"""A campaign for the command line: as data, and as text."""

from typing import Any

from django.utils.translation import gettext as _

from campaign.models import Campaign

from .records import game_row

_PART_FIELDS = ("seat", "player", "role", "points")


def describe(campaign: Campaign) -> tuple[dict[str, Any], str]:
    rows = [game_row(game) for game in campaign.games.all()]
    games = [
        {field: getattr(row.game, field) for field in ("number", "date", "won", "ending")}
        | {"players": [{key: getattr(p, key) for key in _PART_FIELDS} for p in row.parts]}
        for row in rows
    ]
    lines = (f"{row.title}: {row.set_up}. {row.ending or _('under way')}" for row in rows)
    result = {"id": campaign.pk, "name": campaign.name, "games": games}
    return result, "\n".join((campaign.name, *lines))
