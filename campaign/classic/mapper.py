"""Keeps a classic game's row in step with the engine, in the transaction that stores the entry."""

import msgspec
from django.utils import timezone

from campaign.models import Campaign
from rules.classic import State, points_by_seat


def write(campaign: Campaign, before: State, after: State) -> None:
    campaign.under_way = bool(after.agenda)
    if _game_key(before) == _game_key(after):
        return
    campaign.games.filter(number__gt=after.games_begun).delete()  # its start was undone
    if not after.games_begun:
        return
    result = after.result
    fields = {
        "set_up": msgspec.to_builtins(after.settings),
        "cast": list(enumerate(after.roles)),
        "won": result.won if result else None,
        "ending": result.ending if result else "",
        "points": points_by_seat(after),
    }
    campaign.games.update_or_create(
        number=after.games_begun,
        defaults=fields,
        create_defaults=fields | {"date": timezone.localdate()},
    )


def _game_key(state: State) -> tuple[object, ...]:
    return state.games_begun, state.roles, state.result
