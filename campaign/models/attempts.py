"""Recent tries at getting in. They are rows, so that every web process counts the same ones."""

from django.db import models
from django.utils import timezone


class Attempt(models.Model):
    counter = models.CharField(max_length=64, db_index=True)  # a hash: no name or address is kept
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"attempt {self.pk}"
