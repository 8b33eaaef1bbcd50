"""What people say to each other while they play. Undo leaves it alone."""

from django.db import models
from django.utils import timezone

from .campaign import Campaign
from .people import Member

MESSAGE_LENGTH = 500
TOKEN_LENGTH = 32


class Message(models.Model):
    """Only `text` is in anyone's language. The rest are ids, worded when they are shown."""

    class Kind(models.TextChoices):
        TEXT = "text"
        POINT = "point"
        SUGGESTION = "suggestion"
        JOINED = "joined"
        STARTED = "started"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="chat", db_index=False)
    member = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    author = models.CharField(max_length=60, blank=True)  # empty for an unnamed owner
    sent = models.DateTimeField(default=timezone.now)
    token = models.CharField(max_length=TOKEN_LENGTH)  # the page's, so that a repeat adds none
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.TEXT)
    text = models.TextField(max_length=MESSAGE_LENGTH, blank=True)
    place = models.CharField(max_length=60, blank=True)

    # A suggestion.
    seat = models.PositiveSmallIntegerField(default=0)
    character = models.CharField(max_length=60, blank=True)
    verb = models.CharField(max_length=60, blank=True)  # empty for a move by any means
    game = models.PositiveIntegerField(default=0)
    revision = models.PositiveIntegerField(default=0)  # at which it was made
    last_turn = models.PositiveIntegerField(default=0)  # in which it stands

    class Meta:
        ordering = ("pk",)
        constraints = (models.UniqueConstraint(fields=("campaign", "token"), name="one_message"),)
        indexes = (models.Index(fields=("campaign", "id"), name="latest_message"),)

    def __str__(self) -> str:
        return self.text[:40] or self.kind
