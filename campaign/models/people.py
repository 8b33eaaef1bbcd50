"""People and what they write. Undo leaves all of this alone."""

import secrets

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .campaign import NAME_LENGTH, Campaign, Photo

NOTE_LENGTH = 10_000
ACCOUNT_DEVICE = "account-"  # and its id, in place of a browser's secret


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Role(models.TextChoices):
    OWNER = "owner", _("Owner")
    PLAYER = "player", _("Player")
    SPECTATOR = "spectator", _("Spectator")


GUEST_ROLES = [(role.value, role.label) for role in (Role.PLAYER, Role.SPECTATOR)]


class Invitation(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    role = models.CharField(max_length=10, choices=GUEST_ROLES, default=Role.PLAYER)
    created = models.DateTimeField(default=timezone.now)
    revoked = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"invitation {self.pk}"


class Member(models.Model):
    """A guest, who came by an invitation and gave a name."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    invitation = models.ForeignKey(Invitation, models.SET_NULL, null=True, related_name="members")
    name = models.CharField(max_length=NAME_LENGTH)
    role = models.CharField(max_length=10, choices=GUEST_ROLES, default=Role.PLAYER)
    device = models.CharField(max_length=32, blank=True, db_index=True)  # kept in their session
    joined = models.DateTimeField(default=timezone.now)
    revoked = models.BooleanField(default=False)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name

    @property
    def has_account(self) -> bool:
        return self.device.startswith(ACCOUNT_DEVICE)


def new_code() -> int:
    return 1000 + secrets.randbelow(9000)


class Claim(models.Model):
    """A device that says it is a member's. It gets no rights until somebody confirms that."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="claims")
    invitation = models.ForeignKey(Invitation, models.CASCADE, related_name="+")
    device = models.CharField(max_length=32, db_index=True)
    code = models.PositiveSmallIntegerField(default=new_code)  # tells two devices apart
    agreed = models.JSONField(default=list)  # people, as in seating
    refused = models.BooleanField(default=False)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"claim {self.pk}"


class Note(models.Model):
    class About(models.TextChoices):
        CAMPAIGN = "campaign"
        GAME = "game"  # the subject is its number,
        CHARACTER = "character"  # its key,
        RULE = "rule"  # a term's id,
        MONTH = "month"  # or a month's id
        OWN = "own"  # something that our data lacks, under the group's own title

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="notes")
    about = models.CharField(max_length=10, choices=About)
    subject = models.CharField(max_length=60, blank=True)
    text = models.TextField(max_length=NOTE_LENGTH, blank=True)
    photo = models.ForeignKey(Photo, models.SET_NULL, null=True, blank=True, related_name="+")
    author = models.CharField(max_length=NAME_LENGTH, blank=True)  # as it is signed
    # Whose it is. None: the owner's, or brought in by a backup, which holds no guests.
    member = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    written = models.DateTimeField(default=timezone.now)
    receipt = models.CharField(max_length=64, blank=True)  # of the form, so that a repeat adds none

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.text[:40]
