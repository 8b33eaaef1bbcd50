"""The kinds of bot that can hold a seat, and what the bots at a table are in the middle of."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class BotLevel(models.TextChoices):
    QUICK = "quick", _("Quick bot")
    PLANNER = "planner", _("Planner bot")


class Thought(models.Model):
    """It stands only as long as the campaign stays at `revision`. Losing it costs a rethink."""

    campaign = models.OneToOneField("Campaign", models.CASCADE, related_name="+")
    revision = models.PositiveIntegerField(default=0)
    begun = models.DateTimeField(null=True)  # while some process is thinking
    intent = models.TextField(blank=True)  # the rest of a plan
    passed = models.BooleanField(default=False)  # they have left the question to people

    def __str__(self) -> str:
        return f"thought at {self.revision}"
