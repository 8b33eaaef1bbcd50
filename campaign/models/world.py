"""The present world as rows. The timeline's mapper writes all but names, ages and portraits."""

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.templatetags.static import static
from django.urls import reverse

from .campaign import NAME_LENGTH, Campaign, Photo

KEY_LENGTH = 60


def _once(name: str, *fields: str) -> tuple[models.UniqueConstraint]:
    return (models.UniqueConstraint(fields=("campaign", *fields), name=name),)


class Keyed(models.Model):
    key = models.CharField(max_length=KEY_LENGTH)  # the engine's id

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.key


class Location(Keyed):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="locations")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)  # a haven's, given by the group
    population = models.PositiveSmallIntegerField()
    on_grid = models.BooleanField()

    class Meta:
        ordering = ("pk",)
        constraints = _once("one_location", "key")


class Link(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="links")
    a = models.CharField(max_length=KEY_LENGTH)
    b = models.CharField(max_length=KEY_LENGTH)
    kind = models.CharField(max_length=4)

    class Meta:
        ordering = ("pk",)
        constraints = _once("one_link", "a", "b", "kind")

    def __str__(self) -> str:
        return f"{self.a} {self.kind} {self.b}"


class Character(Keyed):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    age = models.PositiveSmallIntegerField(null=True, blank=True)
    preset = models.CharField(max_length=20, blank=True)
    photo = models.ForeignKey(Photo, models.SET_NULL, null=True, blank=True, related_name="+")
    job = models.CharField(max_length=KEY_LENGTH)
    home = models.CharField(max_length=KEY_LENGTH)
    scratched = models.JSONField(default=list)
    fate = models.CharField(max_length=10, blank=True)
    died_at = models.CharField(max_length=KEY_LENGTH, blank=True)

    class Meta:
        ordering = ("pk",)
        constraints = _once("one_character", "key")

    @property
    def portrait_url(self) -> str:
        if self.photo_id:
            return reverse("photo", args=(self.campaign_id, self.photo_id))
        return static(f"portraits/{self.preset}.svg") if self.preset else ""


class Card(Keyed):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="cards")
    crossed = models.PositiveSmallIntegerField()
    stored = models.BooleanField()
    destroyed = models.BooleanField()

    class Meta:
        ordering = ("pk",)
        constraints = _once("one_card", "key")


class Sticker(Keyed):
    """One copy: on a character, on a card, or with neither, still on its sheet."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="stickers")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="stickers")
    card = models.ForeignKey(Card, models.CASCADE, null=True, related_name="stickers")

    class Meta:
        ordering = ("pk",)


class Opening(Keyed):
    """Legacy progress: a package, door or legacy card, and the game in which it was opened."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="openings")
    game = models.PositiveIntegerField()

    class Meta:
        ordering = ("pk",)
        constraints = _once("one_opening", "key")


class RemovedRow(Keyed):
    """What the group wrote on a game, character or haven that is gone, in case it comes back."""

    class Kind(models.TextChoices):
        GAME = "game"
        CHARACTER = "character"
        LOCATION = "location"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="removed_rows")
    kind = models.CharField(max_length=10, choices=Kind)
    fields = models.JSONField(encoder=DjangoJSONEncoder)
    photo = models.ForeignKey(Photo, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ("kind", "key")
        constraints = _once("one_removed_row", "kind", "key")
