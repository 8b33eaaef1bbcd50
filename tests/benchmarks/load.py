"""25 tables of 4 devices for a minute, against one real server on loopback and SQLite.

Each device polls every second and calls in every 15, and each table moves every two seconds.
The same minute is then played again on a new server, beside one job after another: printing the
sample year's chronicle, restoring its backup, and restoring one with ten times the history.
"""

import os
import random
import re
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor, wait
from http.client import HTTPException
from statistics import median, quantiles

from django.contrib.auth.models import User
from django.core.files.base import ContentFile
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse
from django.utils import timezone

from campaign import backups, starting
from campaign.models import Campaign
from campaign.sample import add_sample
from tests.benchmarks.scale import lengthen
from tests.serving import Line, Server, Table

TABLES, SECONDS, MOVE_EVERY, CALL_IN_EVERY = 25, 60, 2, 15
BUDGET_MS = 250
BUDGET_RATIO = 2  # a move's p95 beside a job, to what it is without
OVERTIME = 15  # after which a server that cannot keep up is given up on

SHOWN = re.compile(rb'data-revision="(\d+)" data-seen="([^"]+)"')


class Evening:
    def __init__(self, server, seconds):
        self.server, self.seconds = server, seconds
        self.times, self.errors, self.shown = defaultdict(list), [], {}
        self.sent = Counter()
        self.began = time.monotonic() + 1

    def beats(self, first, every):
        """Like a browser's timer, this skips the beats that a slow reply has covered."""
        due = first
        while due < self.seconds:
            time.sleep(max(0, self.began + due - time.monotonic()))
            yield due
            due += every * max(1, (time.monotonic() - self.began - due) // every)

    def timed(self, kind, session, send, *arguments):
        began = time.perf_counter()
        try:
            status, body = send(*arguments)
        except (OSError, HTTPException) as error:
            status, body = repr(error), b""
        kind = "news" if kind == "poll" and status == 200 else kind
        self.times[kind].append((time.perf_counter() - began) * 1000)
        if status not in (200, 204):
            self.errors.append(f"{kind}: {status}")
        elif found := SHOWN.search(body):
            self.shown[session] = f"?revision={found[1].decode()}&seen={found[2].decode()}"

    def follow(self, table, session, first):
        poll, call_in = table.url("table-follow"), table.url("table-here")
        calls_at = first * CALL_IN_EVERY
        with Line(self.server) as line:
            for now in self.beats(first, 1):
                self.timed("poll", session, line.send, poll + self.shown.get(session, ""), session)
                if now >= calls_at:
                    calls_at += CALL_IN_EVERY
                    self.timed("call_in", session, line.send, call_in, session, {})

    def play(self, table, first):
        with Line(self.server) as line:
            for at, tap in enumerate(table.taps):
                time.sleep(max(0, self.began + first + at * MOVE_EVERY - time.monotonic()))
                if time.monotonic() > self.began + self.seconds + OVERTIME:
                    return
                self.timed("move", table.sessions[tap.seat], table.send, line, tap)
                self.sent[table] += 1

    def arrive(self, table):
        """Everyone has the table open before the clock starts."""
        with Line(self.server) as line:
            for session in table.sessions:
                self.timed("arrive", session, line.send, table.url("table-here"), session, {})
            for session in table.sessions:
                self.timed("arrive", session, line.send, table.url("table"), session)
        del self.times["arrive"]
        self.began = time.monotonic() + 1


def figures(times):
    return {
        "count": len(times),
        "median_ms": round(median(times), 1),
        "p95_ms": round(quantiles(times, n=20)[-1], 1),
    }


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
    # Each is some way into its game, and no two are at the same point.
    seated = [Table(seed, seconds // MOVE_EVERY, after=6 + seed % 10) for seed in range(tables)]
    offsets = random.Random(0)
    over = threading.Event()
    with Server() as server, ThreadPoolExecutor(5 * tables + 1) as pool:
        evening = Evening(server, seconds)
        for table in seated:
            evening.arrive(table)
        repeating = heavy_job and pool.submit(repeat, heavy_job, server, over)
        jobs = [pool.submit(evening.play, t, offsets.random() * MOVE_EVERY) for t in seated]
        jobs += [
            pool.submit(evening.follow, table, session, offsets.random())
            for table in seated
            for session in table.sessions
        ]
        wait(jobs)
        took = time.monotonic() - evening.began
        over.set()
        for job in jobs:
            job.result()
        heavy = repeating.result() if repeating else []
        logged = server.errors.splitlines()
    return {
        "tables": tables,
        "seconds": round(took, 1),
        "errors": len(evening.errors) + len(logged),
        "first_errors": (evening.errors + logged)[:5],
        "tables_with_a_lost_or_doubled_move": sum(
            table.stored() != table.expected(evening.sent[table]) for table in seated
        ),
        "moves_with_no_time_left": sum(len(t.taps) for t in seated) - evening.sent.total(),
        "all": figures([each for times in evening.times.values() for each in times]),
        **{kind: figures(times) for kind, times in sorted(evening.times.items())},
        **({"jobs": len(heavy), "job_median_s": round(median(heavy), 1)} if heavy else {}),
        "load_average": round(os.getloadavg()[0], 1),
    }
