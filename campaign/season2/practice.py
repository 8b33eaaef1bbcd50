"""A practice game: a copy of the world with fresh secrets, thrown away afterwards."""

from collections.abc import Sequence

from django.db import transaction

from campaign.models import Campaign, Entry, Photo
from campaign.timeline import writer
from rules import season2

from .storage import snapshots


@transaction.atomic
def start(original: Campaign, players: Sequence[str], actor: str = "") -> Campaign:
    """Takes the place of any earlier practice game on this campaign."""
    Campaign.objects.filter(practice_of=original).delete()
    copy = Campaign.objects.create(
        name=original.name,
        origin=Campaign.Origin.PRACTICE,
        practice_of=original,
        hints=original.hints,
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
