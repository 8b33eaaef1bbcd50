"""A campaign, the rows of its calendar, and its pictures."""

import secrets
from datetime import UTC, datetime

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from .bots import BotLevel

TITLE_LENGTH = 60
NAME_LENGTH = 24
STAMP_FIELDS = ("revision", "secret_revisions", "updated")
# As `deleted`, it hides a campaign that is still being written: see jobs/staging.py.
UNFINISHED = datetime(1970, 1, 1, tzinfo=UTC)


def new_secret() -> str:
    return secrets.token_hex(16)


class Campaign(models.Model):
    """A group and its games: a year of Season 2, or any number of classic games."""

    class Origin(models.TextChoices):
        OWN = "own"
        TRIAL = "trial"
        GUIDED = "guided"  # a trial whose first game has the fixed deal
        SAMPLE = "sample"
        PRACTICE = "practice"  # a copy of another's world, for one game that does not count

    class NextGame(models.TextChoices):
        MONTH = "month"
        PROLOGUE = "prologue"
        PRACTICE = "practice"
        NEW_DEAL = "new-deal"
        REMATCH = "rematch"

    name = models.CharField(max_length=TITLE_LENGTH)
    title = models.CharField(max_length=10, default="season2")  # see campaign.titles
    origin = models.CharField(max_length=10, choices=Origin, default=Origin.OWN)
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)
    # Decides every shuffle and every exposure track, so it is never shown.
    secret = models.CharField(max_length=64, default=new_secret, editable=False)
    hints = models.BooleanField(default=True)  # the guided turns and the lessons
    hold = models.BooleanField(default=False)  # stop at every moment for events
    has_box = models.BooleanField(default=False)  # the group owns the game and keeps it in step
    show_risk = models.BooleanField(default=True)
    story = models.BooleanField(default=True)  # tell Haven Log's own
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    owner_name = models.CharField(max_length=NAME_LENGTH, blank=True)  # for the history
    deleted = models.DateTimeField(null=True, blank=True)
    practice_of = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="+")

    # Playing together on screen.
    next_game = models.CharField(max_length=10, choices=NextGame, blank=True)  # the lobby's choice
    seated_game = models.PositiveIntegerField(default=0)  # the game in which seats count, if any
    # Without seats, the one person whose device may show what is secret. None: anyone's.
    screen_holder = models.PositiveBigIntegerField(null=True, blank=True)
    # The revisions of the latest game that only a hostile seat may know of, in order.
    secret_revisions = models.JSONField(default=list)
    approval = models.BooleanField(default=True)  # ask before using another's pawn or cards
    set_up = models.JSONField(default=dict)  # a classic table's choices for its next game

    # The timeline's writer keeps the rest.
    revision = models.PositiveIntegerField(default=0)
    head = models.ForeignKey("Entry", models.SET_NULL, null=True, related_name="+")
    month = models.CharField(max_length=12, blank=True)  # empty once the year is over
    attempt = models.PositiveSmallIntegerField(default=1)
    rationing = models.PositiveSmallIntegerField(default=0)
    under_way = models.BooleanField(default=False)  # a game or its game-end steps

    class Meta:
        ordering = ("-updated",)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse(self.title, args=(self.pk,))

    def practice_game(self) -> "Campaign | None":
        """The copy in which one is under way."""
        return Campaign.objects.filter(practice_of=self, under_way=True).first()

    @property
    def public_revision(self) -> int:
        """The revision that pages carry. It does not count secret moves."""
        return self.revision - len(self.secret_revisions)

    @property
    def stamp(self) -> str:
        """Changes with anything in the campaign but a secret move, in the timeline or beside it."""
        return f"{self.public_revision}-{self.updated.timestamp():.6f}"

    @property
    def finished(self) -> bool:
        """For a title with a calendar."""
        return not self.month


class Game(models.Model):
    """A row of the calendar. `won` is None while it is being played."""

    class Played(models.TextChoices):
        SCREEN = "screen"
        TABLE = "table"
        ENTERED = "entered"  # typed in or imported afterwards

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="games")
    number = models.PositiveIntegerField()
    month = models.CharField(max_length=12, blank=True)  # empty for a classic game
    attempt = models.PositiveSmallIntegerField(default=1)
    rationing = models.PositiveSmallIntegerField(default=0)
    played = models.CharField(max_length=10, choices=Played, default=Played.SCREEN)
    date = models.DateField(null=True, blank=True)
    won = models.BooleanField(null=True)
    ending = models.CharField(max_length=40, blank=True)
    grid_cities = models.PositiveSmallIntegerField(null=True)
    players = models.JSONField(default=list)  # a name for each seat, empty where none was given
    bots = models.JSONField(default=list)  # if any play: a level for each seat, empty for a person
    cast = models.JSONField(default=list)  # [seat, character key], replacements included
    set_up = models.JSONField(default=dict)  # a classic game's settings
    points = models.JSONField(default=list)  # that each seat won in a classic game
    rebuild_failed = models.BooleanField(default=False)  # see timeline/rebuilding.py

    class Meta:
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=("campaign", "number"), name="one_game"),)

    def __str__(self) -> str:
        return f"{self.month} ({self.attempt})"

    def person(self, seat: int) -> str:
        return str(self.players[seat]) if seat < len(self.players) else ""

    def bot(self, seat: int) -> str:
        return str(self.bots[seat]) if seat < len(self.bots) else ""

    def player(self, seat: int) -> str:
        """Who plays a seat, in words."""
        if not self.bot(seat):
            return self.person(seat)
        names = {"bot": str(BotLevel(self.bot(seat)).label), "name": self.person(seat)}
        return _("%(bot)s for %(name)s") % names if names["name"] else names["bot"]


class Photo(models.Model):
    """Kept in the database, so that one file holds all of a user's campaigns."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="photos")
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return f"photo {self.pk}"
