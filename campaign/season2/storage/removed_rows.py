"""Names, portraits, dates and players outlast a void, an undo or a package that is sealed again."""

from typing import Any

from django.db.models import QuerySet

from campaign.models import Campaign, Character, Game, Location, RemovedRow

Kind = RemovedRow.Kind

# The field that finds a row again, and the fields that are kept. A character's key is reused.
_KEPT: dict[type, tuple[Kind, str, tuple[str, ...]]] = {
    Game: (Kind.GAME, "number", ("played", "date", "ending", "players", "bots", "cast")),
    Character: (Kind.CHARACTER, "job", ("name", "age", "preset")),
    Location: (Kind.LOCATION, "key", ("name",)),
}


def delete(campaign: Campaign, rows: QuerySet[Any]) -> None:
    if rows.model in _KEPT:
        kind, key, names = _KEPT[rows.model]
        for row in rows:
            fields = {name: getattr(row, name) for name in names}
            if any(fields.values()):
                kept = {"fields": fields, "photo_id": getattr(row, "photo_id", None)}
                campaign.removed_rows.update_or_create(
                    kind=kind, key=getattr(row, key), defaults=kept
                )
    rows.delete()


def restore(campaign: Campaign, rows: QuerySet[Any]) -> None:
    """Call it when rows have been created."""
    if rows.model in _KEPT:
        kind, key, names = _KEPT[rows.model]
        for kept in campaign.removed_rows.filter(kind=kind):
            fields = {name: kept.fields[name] for name in names if name in kept.fields}
            fields |= {"photo": kept.photo_id} if kind == Kind.CHARACTER else {}
            if rows.filter(**{key: kept.key}).update(**fields):
                kept.delete()
