"""10 tables of 4 devices for 40 seconds, against one real server on loopback and SQLite.

Each device polls every second and calls in every 15, and each table moves every two seconds.
The same is then played again on a new server, beside one job after another: printing the
sample year's chronicle, restoring its backup, and restoring one with ten times the history.
"""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse
from django.utils import timezone

from campaign import backups
from campaign.models import Campaign
from campaign.season2 import starting
from campaign.season2.sample import add_sample
from tests.benchmarks._devices import Evening, tables_for
from tests.benchmarks.scale import lengthen
from tests.serving import Line, Server, Table

TABLES, SECONDS = 10, 40
BUDGET_MS = 250
BUDGET_RATIO = 2  # a move's p95 beside a job, to what it is without


class Owner:
    """Each job is a program's request, which waits until it is done."""

    def __init__(self):
        self.account, client = User.objects.create_user("load"), Client()
        client.force_login(self.account)
        self.session = client.session.session_key
        self.year = add_sample(owner=self.account.pk)
        self.backup = self._backup_of(add_sample())
        long = add_sample(before="december")
        starting.start_game(long, ("", ""), prologue=False)
        lengthen(long)
        self.long_backup = self._backup_of(long)

    def _backup_of(self, campaign):
        campaign.secret = "not here yet"
        campaign.save()
        form = {"files": ContentFile(backups.export(campaign), "backup.zip")}
        return encode_multipart(BOUNDARY, form)

    def print(self, line):
        status, pdf = line.send(reverse("report-pdf", args=(self.year.pk,)), self.session)
        assert (status, pdf[:4]) == (200, b"%PDF")

    def restore(self, line, backup=None):
        status, _page = line.upload(
            "/import/", self.session, backup or self.backup, MULTIPART_CONTENT
        )
        made = Campaign.objects.filter(owner=self.account, deleted=None).exclude(pk=self.year.pk)
        assert (status, made.update(deleted=timezone.now())) == (302, 1)

    def long_restore(self, line):
        self.restore(line, self.long_backup)


def repeat(job, server, over):
    """The seconds that each took."""
    took = []
    with Line(server, timeout=600) as line:
        while not over.is_set():
            began = time.monotonic()
            job(line)
            took.append(time.monotonic() - began)
    return took


def measure(tables=TABLES, seconds=SECONDS) -> dict:
    owner, alone = Owner(), play(tables, seconds)
    for job in (owner.print, owner.restore, owner.long_restore):
        beside = play(tables, seconds, job)
        ratio = round(beside["move"]["p95_ms"] / alone["move"]["p95_ms"], 2)
        kept = {k: v for k, v in beside.items() if k not in ("tables", "call_in", "news", "poll")}
        alone[f"beside_a_{job.__name__}"] = {"move_p95_ratio": ratio} | kept
    return alone | {"budget_ms": BUDGET_MS, "budget_ratio": BUDGET_RATIO}


def play(tables, seconds, heavy_job=None):
    seated, over = tables_for(Table, tables, seconds), threading.Event()
    with Server() as server, ThreadPoolExecutor(1) as pool:
        evening = Evening(server.port, seated, seconds)
        repeating = heavy_job and pool.submit(repeat, heavy_job, server, over)
        try:
            played = evening.play()
        finally:
            over.set()
        heavy = repeating.result() if repeating else []
        logged = server.errors.splitlines()
    return {
        "tables": tables,
        **played,
        "logged_errors": logged[:5],
        "tables_with_a_lost_or_doubled_move": sum(
            table.stored() != table.expected(evening.sent[table]) for table in seated
        ),
        **({"jobs": len(heavy), "job_median_s": round(median(heavy), 1)} if heavy else {}),
    }
