"""A practice game is played in a copy of its campaign, whose own secret deals other cards."""

from django.db import transaction

from campaign.models import Campaign, Entry, Photo
from campaign.titles import title_of
from rules.kernel.agenda import Position

from . import writer


@transaction.atomic
def copy_of(campaign: Campaign, state: Position, first: Entry) -> Campaign:
    """A campaign that stands at `state`. It takes the place of any earlier practice game."""
    original = campaign.practice_of or campaign
    earlier = list(Campaign.objects.filter(practice_of=original).values_list("pk", flat=True))
    copy = Campaign.objects.create(
        name=original.name,
        title=original.title,
        origin=Campaign.Origin.PRACTICE,
        practice_of=original,
        show_risk=original.show_risk,
        hints=original.hints,
    )
    writer.append(copy, first, title_of(copy).blank(), state)
    for haven in campaign.locations.exclude(name=""):
        copy.locations.filter(key=haven.key).update(name=haven.name)
    for each in campaign.characters.select_related("photo"):
        photo = each.photo and Photo.objects.create(campaign=copy, jpeg=each.photo.jpeg)
        looks = {"name": each.name, "age": each.age, "preset": each.preset, "photo": photo}
        copy.characters.filter(key=each.key).update(**looks)
    Campaign.objects.filter(pk__in=earlier).delete()  # last, as `campaign` may be one of them
    return copy
