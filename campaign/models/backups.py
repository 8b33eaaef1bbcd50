"""The states in which a campaign was backed up, on this computer or on one that it came from."""

from django.db import models

from .campaign import Campaign


class BackupDigest(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="backup_digests")
    content = models.CharField(max_length=32)
    settings = models.CharField(max_length=32)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.content
