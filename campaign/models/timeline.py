"""The timeline: all that ever happened in a campaign. Rules are never run again to read it."""

from django.db import models
from django.utils import timezone

FORMAT = 2


class WorldSnapshot(models.Model):
    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="worlds")
    data = models.TextField()

    def __str__(self) -> str:
        return f"world {self.pk}"


class Entry(models.Model):
    """One tap and all that followed from it. Its JSON is kept as text, as key order matters."""

    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="entries")
    revision = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField(default=FORMAT)
    at = models.DateTimeField(default=timezone.now)
    actor = models.CharField(max_length=60, blank=True)
    game = models.PositiveIntegerField(default=0)  # its number; 0 between games
    command = models.CharField(max_length=40, blank=True)  # the move's tag, unless it is an answer
    inputs = models.TextField()  # the move, then the reveals and routine answers it led to
    facts = models.TextField()
    world = models.ForeignKey(WorldSnapshot, models.CASCADE, null=True, related_name="+")
    # The rest of the state. A closed game keeps only its last position.
    position = models.TextField(blank=True)
    delta = models.TextField(blank=True)  # in a game, how that differs from the previous entry's

    # For undo.
    previous = models.PositiveIntegerField(null=True)  # the revision that this was applied to
    person = models.PositiveBigIntegerField(null=True)  # whose move it was, as in seating
    by_bot = models.BooleanField(default=False)
    revealed = models.BooleanField(default=False)
    midway = models.BooleanField(default=False)  # it left a move half made
    box_changes = models.JSONField(default=dict)  # those that the group made in its box as well
    undone = models.BooleanField(default=False)

    class Meta:
        ordering = ("revision",)
        constraints = (
            models.UniqueConstraint(fields=("campaign", "revision"), name="one_revision"),
        )
        indexes = (models.Index(fields=("campaign", "game", "revision")),)

    def __str__(self) -> str:
        return f"entry {self.revision}"
