"""Generated bad input for every route in the URL conf, and every form on its pages.

Nothing may give a 500. What is read or refused changes no row, and nonsense is never taken.
"""

import random
import re
from contextlib import contextmanager
from html.parser import HTMLParser
from http.cookies import SimpleCookie
from pprint import pformat
from urllib.parse import urljoin, urlsplit

import pytest
from django.conf import settings
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from django.urls import resolve, reverse

from campaign.classic import setting_up
from campaign.people.accounts import recovery
from campaign.season2 import starting
from campaign.season2.catch_up import storing
from campaign.season2.storage import snapshots
from campaign.season2.table.corrections import CORRECTION_FORMS
from campaign.seating import devices
from campaign.table.draft import SLOTS
from campaign.table.taps import as_question
from campaign.timeline import writer
from rules.season2.records import ledgers
from tests.campaign.people.accounts.signing import owner_of
from tests.campaign.people.joining.joining import join, link_to
from tests.campaign.people.joining.test_every_route import routes
from tests.campaign.storage import stored
from tests.samples import sample

HUGE, NONSENSE = "9" * 30, "a\0b"
BAD = (
    "",
    "x" * 5000,
    NONSENSE,
    "-1",
    HUGE,
    "9" * 5000,
    "²",
    "1.5",
    "nowhere",
    "c1",
    "lagos",
    "999",
)
SOURCE = "".join(path.read_text() for path in settings.ASSETS_DIR.glob("campaign/**/*.py"))
# What views read from a request by name, and what they hand to a form that no page prints.
QUERY = sorted(
    {*re.findall(r'request\.(?:GET|POST)(?:\.get\(|\.getlist\(|\[)"([\w-]+)"', SOURCE)}
    | {"again", "card", "character", "date_order", "drawn", "games", "lines", "pile", "place"}
    | {"prologues", "results", "term", "text", "token", "verb", "year"}
)
TRIES = 2  # single fields spoilt in each form, beside all of them at once
STAMPS = ("revision", "what")  # left sound, or the rest would not be looked at
# These are a button and no more: the address says all, so nothing that is sent with it is bad.
BUTTONS = {"revoke-guest"}
# A backup is recorded, and a game is analysed when that is first wanted.
KEPT_BY_READING = {
    "BackupDigest": ("download-backup",),
    "Debrief": ("debrief", "debrief-part", "report-preview"),
    "Job": ("debrief", "debrief-part"),
}

# By the start of their names: routes that were tried at another stage, and work the same in this.
_ANY_TIME = ("edit-", "new-note", "notes", "report", "download", "invite", "delete", "rules")
ALIKE = {
    "on screen": (*_ANY_TIME, "record-ledger", "record-character", "catch-up", "settings"),
    "at a table": (*_ANY_TIME, "catch-up", "settings"),
    "catching up": (*_ANY_TIME, "record-ledger"),
}


class Forms(HTMLParser):
    """Each POST form of a page: where it goes, and a good value for each of its fields."""

    def __init__(self, address, html):
        super().__init__()
        self.address, self.found, self.fields, self.select = address, [], {}, ""
        self.by_id = {}
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attrs = dict(attributes)
        if tag == "form":
            self.fields = self.by_id.setdefault(attrs["id"], {}) if "id" in attrs else {}
            if attrs.get("method") == "post" or "hx-post" in attrs:
                action = attrs.get("hx-post") or attrs.get("action") or self.address
                self.found.append((urljoin(self.address, action).partition("#")[0], self.fields))
        elif tag == "select":
            self.select = attrs.get("name")
        elif tag == "option":
            self.fields.setdefault(self.select, attrs.get("value") or "")
        elif tag in ("input", "button", "textarea") and attrs.get("name"):
            ticks = attrs.get("type") in ("checkbox", "radio")
            fields = self.by_id.setdefault(attrs["form"], {}) if "form" in attrs else self.fields
            if "checked" in attrs or attrs["name"] not in fields:
                fields[attrs["name"]] = attrs.get("value") or ("on" if ticks else "")
            fields.pop("csrfmiddlewaretoken", None)


def addresses(campaign):
    """Every route with sound parameters, and then with each of them spoilt."""
    values = {"campaign_id": campaign.pk, "key": "c1"}
    lists = ledgers(snapshots.world_of(campaign)) if campaign.head.world else ()
    sound, unsound = [reverse("record-ledger", args=(campaign.pk, each.id)) for each in lists], []
    for name, parameters in routes():
        good = {each: values.get(each, 1) for each in parameters}
        if "pdf" not in name:  # it reads its options as the preview does
            sound.append(reverse(name, kwargs=good))
        unsound += [reverse(name, kwargs=good | {each: HUGE}) for each in parameters]
    return sound, unsound


def unprinted_forms(campaign):
    """What the table can post, whether or not it offers it at this moment."""
    view, stamp = snapshots.view_of(campaign), {"revision": campaign.revision}
    good = {"term": "plague"}
    for what, form in CORRECTION_FORMS.items():
        fields = {name: good.get(name, "1") for name in form({}, view).fields}
        yield reverse("table-correct", args=(campaign.pk,)), stamp | fields | {"what": what}
    for slot in SLOTS:
        choice = {"choice": f"{slot}={HUGE}", "confirmed": ""}
        yield reverse("table-move", args=(campaign.pk,)), stamp | choice


def spoilt(fields, dice):
    yield {name: value if name in STAMPS else dice.choice(BAD) for name, value in fields.items()}
    for name in dice.sample(sorted(fields), min(TRIES, len(fields))):
        no_picture = SimpleUploadedFile("me.png", b"no picture")
        bad = dice.choice((*BAD, [], no_picture, [fields[name]] * 2, [fields[name], HUGE]))
        yield fields | {name: bad}


class Trial:
    """Sends each request to the same stored state, and collects what goes wrong."""

    def __init__(self, client):
        self.client, self.before, self.dice = client, stored(), random.Random(1)
        self.faults, self.posted_to = {}, set()

    @contextmanager
    def _undone(self):
        cookies = SimpleCookie(self.client.cookies)
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
        self.client.cookies = cookies

    def send(self, method, address, data=(), *, nonsense=False):
        route, wrote = resolve(urlsplit(address).path).url_name, []

        def watch(execute, sql, *rest):
            wrote.append(sql.startswith(("INSERT", "UPDATE", "DELETE")))
            return execute(sql, *rest)

        with self._undone():
            try:
                with transaction.atomic(), connection.execute_wrapper(watch):
                    reply = getattr(self.client, method)(address, dict(data))
            except Exception as error:
                self.faults[route, repr(error)[:120]] = repr(data)[:300]
                return None
            # A form that comes back is a refusal. The table answers every tap with itself.
            came_back = reply.status_code == 200 and not route.startswith(("table", "chat"))
            refused = came_back or reply.status_code >= 400 or (nonsense and route not in BUTTONS)
            if reply.status_code >= 500:
                self.faults[route, reply.status_code] = repr(data)[:300]
            elif any(wrote) and (method == "get" or refused):
                for table in (name for name, rows in stored().items() if rows != self.before[name]):
                    if route not in KEPT_BY_READING.get(table, ()):
                        self.faults[route, method, f"changed {table}"] = repr(data)[:300]
        return reply

    def try_pages(self, pages):
        """Returns the forms on them."""
        forms = {}
        for address in pages:
            page = self.send("get", address)
            if page and page.status_code != 405:
                self.send("get", address, dict.fromkeys(QUERY, self.dice.choice(BAD)))
            if page and page.status_code == 200 and "html" in page["Content-Type"]:
                forms |= {(to, *sorted(f)): (to, f) for to, f in Forms(address, page.text).found}
            self.send("post", address, {name: self.dice.choice(BAD) for name in QUERY})
        return list(forms.values())

    def try_forms(self, forms):
        for address, fields in forms:
            self.posted_to.add(resolve(urlsplit(address).path).url_name)
            if nonsense := {name: NONSENSE for name in fields if name not in STAMPS}:
                self.send("post", address, fields | nonsense, nonsense=True)
            for data in spoilt(fields, self.dice):
                self.send("post", address, data)


def to_the_first_turn(campaign):
    while not snapshots.view_of(campaign).turn:
        writer.play(campaign, as_question(snapshots.view_of(campaign)).answers[0])


@pytest.fixture
def campaign(db, settings):
    settings.LAN = settings.HOSTED = settings.OPEN_SIGN_UP = True
    settings.SITE_URL = "https://log.example.org"
    campaign = sample(before="february")
    campaign.notes.create(pk=1, about="campaign", text="Tea", author="Sam")
    return campaign


@pytest.mark.parametrize("stage", ["between games", "on screen", "at a table", "catching up"])
@pytest.mark.sweep
def test_no_route_breaks_on_bad_input(campaign, stage):
    if stage == "catching up":
        campaign = storing.begin("Ours")
    client = owner_of(campaign)
    join(campaign, "Sam")
    if stage in ("on screen", "at a table"):
        depth = "decks" if stage == "at a table" else ""
        starting.start_game(campaign, ("", ""), prologue=False, depth=depth)
        if not depth:
            campaign.seats.create(number=0)
            campaign.seats.create(number=1, member=campaign.members.get())
            campaign.seated_game = campaign.head.game
            campaign.save(update_fields=("seated_game",))
        to_the_first_turn(campaign)
    sound, unsound = addresses(campaign)
    if stage == "between games":
        sound.append(client.post(reverse("import"), {"pasted": "Won\nLost"}).url)
    else:
        own = (each for each in sound if each.startswith(campaign.get_absolute_url()))
        sound = [each for each in own if not resolve(each).url_name.startswith(ALIKE[stage])]

    trial = Trial(client)
    trial.try_forms([*trial.try_pages(sound), *unprinted_forms(campaign)])
    for address in unsound if stage == "between games" else ():
        trial.send("get", address)
        trial.send("post", address, nonsense=True)

    assert not trial.faults, pformat(trial.faults)
    reached = {
        "between games": {"new-campaign", "import-preview", "account", "record-ledger", "settings"},
        "on screen": {"table-move", "arrange-seats", "chat-say"},
        "at a table": {"tracker-close", "table-correct", "record-character"},
        "catching up": {"catch-up-calendar", "catch-up-opened"},
    }
    assert reached[stage] <= trial.posted_to


@pytest.mark.parametrize("playing", [False, True])
@pytest.mark.sweep
def test_no_route_of_a_classic_table_breaks_on_bad_input(db, playing):
    table = writer.create("Ours", title="classic", secret="tide")
    if playing:
        setting_up.start(table, ("", ""), rematch=False)
    trial = Trial(Client())
    trial.try_forms(trial.try_pages(addresses(table)[0]))
    assert not trial.faults, pformat(trial.faults)
    assert {"new-classic", "table-move" if playing else "classic-set-up"} <= trial.posted_to


def test_no_way_in_breaks_on_bad_input(campaign):
    owner_of(campaign)
    join(campaign, "Sam")
    links = [
        link_to(campaign),
        urlsplit(recovery.link_for(User.objects.get())).path,
        reverse("move-here", args=(devices.token_for(campaign.members.get()),)),
    ]
    trial = Trial(Client())
    trial.try_forms(trial.try_pages([*links, *addresses(campaign)[0]]))
    assert not trial.faults, pformat(trial.faults)
    assert {"join", "recover", "sign-in", "sign-up", "language"} <= trial.posted_to
