"""A real hosted server on loopback, over the database in use, and guests to play on it."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection, transaction
from django.http import QueryDict
from django.urls import reverse

from campaign.season2 import starting
from campaign.season2.storage import snapshots
from campaign.seating.viewer import seat_for
from campaign.table import taps
from campaign.table.draft import spell_out
from campaign.timeline import writer
from rules import season2
from rules.bots.random_bot import RandomBot
from rules.kernel.prompts import Answer
from rules.season2.catalogue import STARTING_HAVENS
from rules.season2.characters import open_jobs

MANAGE = Path(__file__).parents[1] / "manage.py"
CSRF = "a" * 32


def database_url(name):
    return urlsplit(settings.POSTGRES_URL)._replace(path=name).geturl()


class Server:
    """`havenlog start` in a process of its own, which takes a moment: `port` waits for it."""

    def __init__(self, **environment):
        self._folder = tempfile.TemporaryDirectory(prefix="havenlog-server-")
        self._log, self._port = Path(self._folder.name, "errors"), None
        hosted = {
            "HAVENLOG_URL": "http://127.0.0.1",
            "HAVENLOG_SECRET_KEY": settings.SECRET_KEY,
            "HAVENLOG_DATA_DIR": self._folder.name,
        }
        if connection.vendor == "sqlite":
            Path(self._folder.name, "havenlog.sqlite3").symlink_to(connection.settings_dict["NAME"])
        else:
            hosted["DATABASE_URL"] = database_url(connection.settings_dict["NAME"])
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, MANAGE, "start", "--port", "0"],
                env=os.environ | hosted | environment,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )

    @property
    def port(self):
        if self._port is None:
            line = self.process.stdout.readline()
            assert line, self.errors
            self._port = int(re.search(r"127\.0\.0\.1:(\d+)", line)[1])
        return self._port

    @property
    def errors(self):
        return self._log.read_text()

    def kill(self):
        """With no warning, as a power cut would."""
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.process.stdout.close()
        self._folder.cleanup()


class Line:
    """One connection, kept open as a browser keeps it."""

    def __init__(self, server, timeout=30):
        self._http = HTTPConnection("127.0.0.1", server.port, timeout=timeout)

    def send(self, path, session="", data=None):
        body = None if data is None else urlencode(data, True).encode()
        return self.upload(path, session, body, "application/x-www-form-urlencoded")

    def upload(self, path, session, body, content_type):
        headers = {
            "Cookie": f"havenlog_session={session}; havenlog_csrf={CSRF}",
            "X-CSRFToken": CSRF,
            "HX-Request": "true",
            "Chat": "on",
            "Content-Type": content_type,
        }
        self._http.request("GET" if body is None else "POST", path, body, headers)
        reply = self._http.getresponse()
        return reply.status, reply.read()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._http.close()


@dataclass
class Tap:
    seat: int
    data: dict
    answer: Answer
    inputs: str  # what the timeline must then hold
    game_end: bool


class Table:
    """Four guests in their seats at a game's set-up, and up to `moves` taps that they will make."""

    def __init__(self, seed, moves, *, after=0):
        with transaction.atomic():
            self.campaign = campaign = writer.create(f"Table {seed}", secret=str(seed))
            for at, job in enumerate(open_jobs(snapshots.world_of(campaign))):
                writer.play(campaign, season2.CreateCharacter(job, STARTING_HAVENS[at % 3]))
            starting.give_ready_made_names(campaign)
            names = ["Alex", "Sam", "Robin", "Kim"]
            starting.start_game(campaign, names, prologue=False)
            campaign.seated_game, campaign.approval = campaign.head.game, False
            campaign.save()
            self.sessions = [self._seat(number, name) for number, name in enumerate(names)]
            bot = RandomBot(str(seed))
            for _move in range(after):
                self._rehearse(bot)
        self.start = campaign.revision
        with transaction.atomic():
            self.taps = [self._rehearse(bot) for _move in range(moves) if campaign.under_way]
            transaction.set_rollback(True)
        campaign.refresh_from_db()
        self._move_url = self.url("table-move")

    def _seat(self, number, name):
        member = self.campaign.members.create(name=name, device=f"{self.campaign.pk}-{number}")
        self.campaign.seats.create(number=number, member=member)
        session = SessionStore()
        session["device"] = member.device
        session.create()
        return session.session_key

    def _rehearse(self, bot):
        view = snapshots.view_of(self.campaign)
        question, revision = view.prompt, self.campaign.revision
        answer = question.answers[0] if question.form else bot.answer(question)
        seat = seat_for(question, answer) or 0
        if question.form:
            data = {"form": "", "cards": answer.cards} | {f"cubes-{p}": n for p, n in answer.cubes}
            answer = taps.form_answer(question.form, QueryDict(urlencode(data, True)))
        else:
            data = {"choice": spell_out(answer), "confirmed": ""}
            # Of two cards that are alike, the page takes the first.
            answer = taps.finished(taps.posted_draft(view, question, QueryDict(urlencode(data))))
        entry = writer.play(self.campaign, answer)
        return Tap(seat, data | {"revision": revision}, answer, entry.inputs, bool(view.result))

    def skip_to(self, count):
        with transaction.atomic():
            for tap in self.taps[:count]:
                writer.play(self.campaign, tap.answer)

    def url(self, name):
        return reverse(name, args=(self.campaign.pk,))

    def send(self, line, tap):
        return line.send(self._move_url, self.sessions[tap.seat], tap.data)

    def stored(self):
        entries = self.campaign.entries.filter(revision__gt=self.start)
        return list(entries.values_list("inputs", flat=True))

    def expected(self, count=None):
        return [tap.inputs for tap in self.taps[:count]]


@contextmanager
def fresh_site(program, folder, **environment):
    """`start` on a data folder of its own. Gives its port, and the lines that it prints."""
    with subprocess.Popen(
        [*program, "start", "--port", "0", "--no-browser"],
        env=os.environ | {"HAVENLOG_DATA_DIR": str(folder)} | environment,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield (
                int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1]),
                process.stdout,
            )
        finally:
            process.terminate()
    assert process.returncode == 0
