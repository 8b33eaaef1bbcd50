"""Jobs that a progress page follows, and files that wait for a later request."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from .campaign import Campaign
from .people import new_token

_SILENCE = timedelta(minutes=1)


class Job(models.Model):
    class State(models.TextChoices):
        UNFINISHED = "unfinished"
        DONE = "done"
        FAILED = "failed"

    key = models.CharField(max_length=32, unique=True, default=new_token)
    identity = models.CharField(max_length=64)  # the same for a second tap
    # Not CASCADE, which would make it a part of the campaign that an automatic copy brings back.
    campaign = models.ForeignKey(
        Campaign, models.DO_NOTHING, null=True, db_constraint=False, related_name="+"
    )
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+"
    )
    title = models.TextField()
    back = models.TextField()  # the address of the page that started it
    state = models.CharField(max_length=10, choices=State, default=State.UNFINISHED)
    updated = models.DateTimeField(default=timezone.now)
    ahead = models.PositiveSmallIntegerField(default=0)  # jobs before it in the queue
    step = models.TextField(blank=True)
    percent = models.PositiveSmallIntegerField(null=True)
    headers = models.JSONField(default=dict)  # of its result, whose content is stored under `key`
    message = models.TextField(blank=True)
    level = models.PositiveSmallIntegerField(default=0)  # of the message

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("job", args=(self.key,))

    @property
    def abandoned(self) -> bool:
        """A server updates its unfinished jobs every second, so this one's has been killed."""
        return self.state == self.State.UNFINISHED and timezone.now() - self.updated > _SILENCE


class StoredChunk(models.Model):
    key = models.CharField(max_length=64, db_index=True)
    stored = models.DateTimeField(default=timezone.now)
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"chunk {self.pk}"
