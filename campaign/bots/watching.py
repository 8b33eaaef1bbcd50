"""Lets bots move at tables that nobody has open, so that the next person still gets their turn.

A game on one screen is left alone: nobody is waiting, and its players would miss the moves.
"""

import logging
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import timedelta

from django.db import close_old_connections, connection
from django.db.models import F
from django.utils import timezone

from campaign.models import Campaign, Game
from campaign.models.campaign import STAMP_FIELDS
from campaign.seating.viewer import Viewer
from campaign.server.integrity import checker
from campaign.timeline import secret_moves

from .stepping import step
from .thinking import BusyError

logger = logging.getLogger(__name__)

ROUND = timedelta(seconds=2)
LEFT_ALONE = timedelta(seconds=10)  # an open page would have asked for the step by now
AFTER_AN_UNDO = timedelta(minutes=2)


class Watcher:
    def __init__(self) -> None:
        self._idle: set[tuple[int, str]] = set()  # tables, with a stamp at which no bot is due
        self._moved: set[tuple[int, str]] = set()  # and with the stamp that the last round left

    def round(self) -> None:
        seated = Game.objects.filter(number=F("campaign__seated_game")).exclude(bots=[])
        tables = Campaign.objects.filter(pk__in=seated.values("campaign"), under_way=True)
        idle, moved = self._idle, self._moved
        self._idle, self._moved = set(), set()
        for table in tables.filter(deleted=None).only(*STAMP_FIELDS):
            key = table.pk, table.stamp
            if key in idle:
                self._idle.add(key)
            elif key in moved or timezone.now() - table.updated > LEFT_ALONE:
                try:
                    self._attend(Campaign.objects.select_related("head__world").get(pk=table.pk))
                except Exception:  # one table's fault must not stop the others
                    logger.exception("The bots of campaign %d could not move.", table.pk)

    def _attend(self, campaign: Campaign) -> None:
        if not Viewer.of_bots(campaign).duty.due:
            self._idle.add((campaign.pk, campaign.stamp))
            return
        undone = secret_moves.was_taken_back(campaign)
        with suppress(BusyError):
            if step(campaign, urged=undone and timezone.now() - campaign.updated > AFTER_AN_UNDO):
                self._moved.add((campaign.pk, campaign.stamp))


@contextmanager
def minding_the_bots() -> Iterator[None]:
    stopped, watcher = threading.Event(), Watcher()

    def watch() -> None:
        with closing(connection):
            while not stopped.wait(ROUND.total_seconds()):
                try:
                    close_old_connections()
                    if not checker.fault:
                        watcher.round()
                except Exception:  # the database may be back for the next round
                    logger.exception("The bots' round failed.")

    thread = threading.Thread(target=watch, name="bots", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()
