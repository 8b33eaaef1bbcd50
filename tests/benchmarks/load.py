"""25 tables of 4 devices for a minute, against one real server on loopback and SQLite.

Each device polls every second and calls in every 15, and each table moves every two seconds.
"""

import os
import random
import re
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from statistics import median, quantiles

from tests.serving import Line, Server, Table

TABLES, SECONDS, MOVE_EVERY, CALL_IN_EVERY = 25, 60, 2, 15
BUDGET_MS = 250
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


def measure(tables=TABLES, seconds=SECONDS) -> dict:
    # Each is some way into its game, and no two are at the same point.
    seated = [Table(seed, seconds // MOVE_EVERY, after=6 + seed % 10) for seed in range(tables)]
    offsets = random.Random(0)
    with Server() as server, ThreadPoolExecutor(5 * tables) as pool:
        evening = Evening(server, seconds)
        for table in seated:
            evening.arrive(table)
        jobs = [pool.submit(evening.play, t, offsets.random() * MOVE_EVERY) for t in seated]
        jobs += [
            pool.submit(evening.follow, table, session, offsets.random())
            for table in seated
            for session in table.sessions
        ]
        for job in jobs:
            job.result()
        took, logged = time.monotonic() - evening.began, server.errors.splitlines()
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
        "budget_ms": BUDGET_MS,
        "load_average": round(os.getloadavg()[0], 1),
    }
