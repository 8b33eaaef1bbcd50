"""Generated bad input for every route of a campaign: whatever comes, the answer is no 500."""

import random
from html.parser import HTMLParser

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.urls import resolve, reverse

from campaign import starting
from campaign.sample import add_sample
from campaign.table.chance import as_question
from campaign.table.draft import SLOTS
from campaign.table.season2.corrections import CORRECTION_FORMS
from campaign.timeline import reader, writer
from campaign.tracker.forms import ADJUSTMENT_FORMS
from rules.season2.records import ledgers
from tests.campaign.joining.test_every_route import routes

HUGE = "9" * 30
BAD = ("", "x" * 5000, "a\0b", "-1", HUGE, "9" * 5000, "²", "1.5", "nowhere", "c1", "lagos", "999")
QUERY = (
    *("about", "after", "again", "as", "card", "character", "drawn", "from", "game", "kind"),
    *("lines", "next", "paper", "pile", "place", "q", "revision", "safe_for", "seen", "since"),
    *("step", "subject", "term", "topic"),
)
TRIES = 2  # single fields spoilt in each form, beside all of them at once


class Forms(HTMLParser):
    """Each POST form of a page: where it goes, and a good value for each of its fields."""

    def __init__(self, address, html):
        super().__init__()
        self.address, self.found, self.fields, self.select = address, [], {}, ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attrs = dict(attributes)
        if tag == "form":
            self.fields = {}
            if attrs.get("method") == "post" or "hx-post" in attrs:
                action = attrs.get("hx-post") or attrs.get("action") or self.address
                self.found.append((action.partition("#")[0], self.fields))
        elif tag == "select":
            self.select = attrs.get("name")
        elif tag == "option":
            self.fields.setdefault(self.select, attrs.get("value") or "")
        elif tag in ("input", "button", "textarea") and attrs.get("name"):
            ticks = attrs.get("type") in ("checkbox", "radio")
            if "checked" in attrs or attrs["name"] not in self.fields:
                self.fields[attrs["name"]] = attrs.get("value") or ("on" if ticks else "")
            self.fields.pop("csrfmiddlewaretoken", None)


def addresses(campaign, number=1):
    values = {"campaign_id": campaign.pk, "key": campaign.characters.first().key}
    lists = ledgers(reader.world_of(campaign))
    return {each.id: reverse("record-ledger", args=(campaign.pk, each.id)) for each in lists} | {
        name: reverse(name, kwargs={each: values.get(each, number) for each in parameters})
        for name, parameters in routes()
        if "campaign_id" in parameters and "pdf" not in name
    }


def unprinted_forms(campaign):
    """What the table can post, whether or not it offers it at this moment."""
    view, stamp = reader.view_of(campaign), {"revision": campaign.revision}
    good = {
        "place": "lagos",
        "card": campaign.cards.first().key,
        "to": "game-end",
        "term": "plague",
    }
    for what, form in (CORRECTION_FORMS | ADJUSTMENT_FORMS).items():
        fields = {name: good.get(name, "1") for name in form({}, view).fields}
        yield reverse("table-correct", args=(campaign.pk,)), stamp | fields | {"what": what}
    for slot in SLOTS:
        choice = {"choice": f"{slot}={HUGE}", "confirmed": ""}
        yield reverse("table-move", args=(campaign.pk,)), stamp | choice


def spoilt(fields, dice):
    yield {
        name: value if name in ("revision", "what") else dice.choice(BAD)
        for name, value in fields.items()
    }
    for name in dice.sample(sorted(fields), min(TRIES, len(fields))):
        no_picture = SimpleUploadedFile("me.png", b"no picture")
        bad = dice.choice((*BAD, [], no_picture, [fields[name]] * 2, [fields[name], HUGE]))
        yield fields | {name: bad}


@pytest.fixture(params=["between games", "on screen", "at a table"])
def campaign(request, db):
    campaign = add_sample(before="february")
    campaign.notes.create(pk=1, about="campaign", text="Tea", author="Sam")
    if request.param != "between games":
        depth = "decks" if request.param == "at a table" else ""
        starting.start_game(campaign, ("", ""), prologue=False, depth=depth)
        while not reader.view_of(campaign).turn:
            writer.play(campaign, as_question(reader.view_of(campaign)).answers[0])
    return campaign


def test_no_route_breaks_on_bad_input(client, campaign):
    dice, broken, posted_to = random.Random(1), {}, set()

    def send(method, address, data=()):
        with transaction.atomic():
            try:
                with transaction.atomic():
                    return method(address, dict(data))
            except Exception as error:  # all of them are listed at the end
                broken[address, repr(error)[:120]] = repr(data)[:300]
            finally:
                transaction.set_rollback(True)

    forms = {}
    pages = addresses(campaign)
    for address in pages.values():
        page = send(client.get, address)
        if page and page.status_code != 405:
            send(client.get, address, dict.fromkeys(QUERY, dice.choice(BAD)))
        if page and page.status_code == 200 and "html" in page["Content-Type"]:
            forms |= {(to, *sorted(f)): (to, f) for to, f in Forms(address, page.text).found}
        send(client.post, address, {name: dice.choice(BAD) for name in QUERY})
    for address in set(addresses(campaign, HUGE).values()) - set(pages.values()):
        send(client.get, address)
        send(client.post, address)
    for address, fields in (*forms.values(), *unprinted_forms(campaign)):
        posted_to.add(resolve(address.partition("?")[0] or "/").url_name)
        for data in spoilt(fields, dice):
            send(client.post, address, data)

    assert broken == {}
    assert {
        "edit-character",
        "new-note",
        "record-character",
        "record-ledger",
        "settings",
    } <= posted_to
