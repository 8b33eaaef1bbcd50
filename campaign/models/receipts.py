"""What has been done with the entries that phones queue, so that sending one again does nothing."""

from django.db import models

from .campaign import Campaign

TOKEN_LENGTH = 32


class Receipt(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="receipts", db_index=False)
    token = models.CharField(max_length=TOKEN_LENGTH)
    outbox = models.CharField(max_length=TOKEN_LENGTH)  # one browser's
    revision = models.PositiveIntegerField()  # the campaign's, afterwards
    applied = models.BooleanField()  # and so made that revision; or else it was left out
    ordered = models.BooleanField()  # its meaning depended on the taps before it

    class Meta:
        constraints = (models.UniqueConstraint(fields=("campaign", "token"), name="one_receipt"),)
        indexes = (models.Index(fields=("campaign", "outbox", "revision"), name="receipt_order"),)

    def __str__(self) -> str:
        return self.token
