"""A finished game's analysis. Backups leave it out, as it can be worked out again."""

from django.db import models


class Debrief(models.Model):
    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="+")
    game = models.PositiveIntegerField()
    revision = models.PositiveIntegerField()  # of the entry that ended the game
    analysis = models.TextField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("campaign", "game"), name="one_debrief"),)

    def __str__(self) -> str:
        return f"debrief {self.game}"
