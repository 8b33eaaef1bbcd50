"""Who sits where, who is here, and what they have asked of the table. Undo leaves it alone."""

from django.db import models
from django.utils import timezone

from .bots import BotLevel
from .campaign import Campaign
from .people import Member

OWNER = 0  # A person is the id of a member, or this.


class Seat(models.Model):
    """A seat that somebody holds, in the lobby and then in the game."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="seats")  # or owner
    bot = models.CharField(max_length=10, choices=BotLevel, blank=True)  # in place of a person
    ready = models.BooleanField(default=False)

    class Meta:
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=("campaign", "number"), name="one_seat"),)

    def __str__(self) -> str:
        return f"seat {self.number}"

    @property
    def person(self) -> int:
        return self.member_id or OWNER


class Attendance(models.Model):
    """When a person last looked at the table, and how far they had followed it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="attendances")
    person = models.PositiveBigIntegerField()
    seen = models.DateTimeField(default=timezone.now)
    revision = models.PositiveIntegerField(default=0)
    away = models.BooleanField(default=False)
    hold = models.BooleanField(default=False)  # stop at every moment for their events

    class Meta:
        constraints = (models.UniqueConstraint(fields=("campaign", "person"), name="one_person"),)

    def __str__(self) -> str:
        return f"person {self.person}"


class TableRequest(models.Model):
    """What waits for the table's consent. It lapses when the campaign leaves `revision`."""

    class Kind(models.TextChoices):
        UNDO = "undo"
        GIVE_UP = "give-up"
        ONE_SCREEN = "one-screen"
        STOP_ASKING = "stop-asking"
        SEAT = "seat"
        START = "start"

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    revision = models.PositiveIntegerField()  # the public one
    kind = models.CharField(max_length=12, choices=Kind, default=Kind.UNDO)
    details = models.JSONField(default=dict)
    person = models.PositiveBigIntegerField()
    agreed = models.JSONField(default=list)  # people
    refused_by = models.PositiveBigIntegerField(null=True)

    def __str__(self) -> str:
        return f"{self.kind} at {self.revision}"
