"""A practice game: a copy of the world with fresh secrets, thrown away afterwards."""

from collections.abc import Callable, Sequence
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from campaign.models import Campaign, Entry, Photo
from campaign.timeline import writer
from rules import season2

from .storage import snapshots

# The routes that a game needs, by the start of their names.
_OF_THE_GAME = (
    *("table", "explain", "chat", "pulse", "photo", "rules", "history", "game-log"),
    *("seats", "arrange-seats", "other-device"),
)


class OnlyTheGame(MiddlewareMixin):
    """A copy must not pass for the campaign: a real game in it would open things, and be lost."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        name = (request.resolver_match and request.resolver_match.url_name) or ""
        if "campaign_id" not in kwargs or name.startswith(_OF_THE_GAME):
            return None
        found = Campaign.objects.filter(pk=kwargs["campaign_id"])
        original = found.values_list("practice_of", flat=True).first()
        if not original:
            return None
        return redirect(reverse(name, kwargs=kwargs | {"campaign_id": original}))


def under_way(original: Campaign) -> Campaign | None:
    return Campaign.objects.filter(practice_of=original, under_way=True).first()


@transaction.atomic
def start(original: Campaign, players: Sequence[str], actor: str = "") -> Campaign:
    """Takes the place of any earlier practice game on this campaign."""
    Campaign.objects.filter(practice_of=original).delete()
    copy = Campaign.objects.create(
        name=original.name,
        origin=Campaign.Origin.PRACTICE,
        practice_of=original,
        show_risk=original.show_risk,
    )
    state = season2.State(world=snapshots.world_of(original))
    writer.append(copy, Entry(inputs="[]", facts="[]"), season2.State(), state)
    for haven in original.locations.exclude(name=""):
        copy.locations.filter(key=haven.key).update(name=haven.name)
    for each in original.characters.select_related("photo"):
        photo = each.photo and Photo.objects.create(campaign=copy, jpeg=each.photo.jpeg)
        looks = {"name": each.name, "age": each.age, "preset": each.preset, "photo": photo}
        copy.characters.filter(key=each.key).update(**looks)
    entry = writer.play(copy, season2.StartGame(len(players), practice=True), actor=actor)
    copy.games.filter(number=entry.game).update(players=list(players))
    return copy
