"""Open table pages, as far as a server can tell them from browsers."""

import gzip
import random
import re
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from statistics import median, quantiles
from urllib.parse import urlencode

from tests.serving import CSRF

MOVE_EVERY, CALL_IN_EVERY = 2, 15
OVERTIME = 15  # after which a server that cannot keep up is given up on

SHOWN = re.compile(r'data-revision="(\d+)"\s+data-seen="([^"]+)"')
PARTS = re.compile(r'data-part="([^"]+)"')


def figures(times):
    return {
        "count": len(times),
        "median_ms": round(median(times), 1),
        "p95_ms": round(quantiles(times, n=20)[-1], 1),
    }


class Device:
    def __init__(self, port, table, session):
        self.table, self.shown = table, ""
        self.polling, self.tapping = (HTTPConnection("127.0.0.1", port, timeout=30) for _ in "ab")
        self.headers = {
            "Cookie": f"havenlog_session={session}; havenlog_csrf={CSRF}",
            "X-CSRFToken": CSRF,
            "HX-Request": "true",
            "Chat": "on",
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
        }

    def send(self, line, path, data=None):
        """The status, whether a table came, and the milliseconds that it took."""
        body, began = None if data is None else urlencode(data, True).encode(), time.perf_counter()
        try:
            line.request("GET" if data is None else "POST", path, body, self.headers)
            reply = line.getresponse()
            status, content = reply.status, reply.read()
        except (OSError, HTTPException) as error:
            line.close()
            status, content = repr(error), b""
        took = (time.perf_counter() - began) * 1000
        if content and reply.getheader("Content-Encoding"):
            content = gzip.decompress(content)
        if found := SHOWN.search(html := content.decode()):
            self.shown = f"?revision={found[1]}&seen={found[2]}"
            self.headers["Parts-Held"] = " ".join(PARTS.findall(html))
        return status, bool(found), took

    def open(self):
        return self.send(self.polling, self.table.url("table"))

    def poll(self):
        return self.send(self.polling, self.table.url("table-follow") + self.shown)

    def call_in(self):
        return self.send(self.polling, self.table.url("table-here"), {})

    def tap(self, tap):
        return self.send(self.tapping, self.table.url("table-move"), tap.data)

    def close(self):
        self.polling.close()
        self.tapping.close()


class Evening:
    """Each device polls every second and calls in every 15. Each table moves every two seconds."""

    def __init__(self, port, tables, seconds):
        self.seconds, self.began = seconds, 0
        self.times, self.errors, self.sent = defaultdict(list), [], Counter()
        self.devices = {t: [Device(port, t, session) for session in t.sessions] for t in tables}
        for devices in self.devices.values():  # everyone is there before the clock starts
            for arrive in (Device.call_in, Device.open):
                for device in devices:
                    assert arrive(device)[0] in (200, 204)

    def play(self):
        offsets, everyone = random.Random(0), [d for each in self.devices.values() for d in each]
        self.began = time.monotonic() + 1
        with ThreadPoolExecutor(len(everyone) + len(self.devices)) as pool:
            jobs = [pool.submit(self._move, t, offsets.random() * MOVE_EVERY) for t in self.devices]
            jobs += [pool.submit(self._follow, device, offsets.random()) for device in everyone]
        for job in jobs:
            job.result()
        for device in everyone:
            device.close()
        return {
            "errors": len(self.errors),
            "first_errors": self.errors[:5],
            "moves_with_no_time_left": sum(len(t.taps) for t in self.devices) - self.sent.total(),
            "all": figures([each for times in self.times.values() for each in times]),
            **{kind: figures(times) for kind, times in sorted(self.times.items())},
        }

    def _note(self, kind, status, has_table, took):
        self.times["news" if kind == "poll" and has_table else kind].append(took)
        if status not in (200, 204):
            self.errors.append(f"{kind}: {status}")

    def _follow(self, device, due):
        calls_at = due * CALL_IN_EVERY
        while due < self.seconds:
            time.sleep(max(0, self.began + due - time.monotonic()))
            self._note("poll", *device.poll())
            if due >= calls_at:
                calls_at += CALL_IN_EVERY
                self._note("call_in", *device.call_in())
            # Like a browser's timer, this skips the beats that a slow reply has covered.
            due += max(1, (time.monotonic() - self.began - due) // 1)

    def _move(self, table, first):
        for at, tap in enumerate(table.taps):
            time.sleep(max(0, self.began + first + at * MOVE_EVERY - time.monotonic()))
            if time.monotonic() > self.began + self.seconds + OVERTIME:
                return
            self._note("move", *self.devices[table][tap.seat].tap(tap))
            self.sent[table] += 1


def tables_for(make, count, seconds, first_seed=0):
    """Each is some way into its game, and no two are at the same point."""
    seeds = range(first_seed, first_seed + count)
    return [make(seed=seed, moves=seconds // MOVE_EVERY, after=6 + seed % 10) for seed in seeds]
