"""What a group's real box shows, which may differ from the record."""

from django.db import models

from .campaign import Campaign


class Box(models.Model):
    """Keys and values are those of `rules.season2.records.markings`."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    shows = models.JSONField(default=dict)
    ticked = models.JSONField(default=dict)  # what it showed before each tick on the open list
    listed = models.JSONField(default=list)  # the keys that were last changed by following the list

    def __str__(self) -> str:
        return f"box of campaign {self.campaign_id}"
