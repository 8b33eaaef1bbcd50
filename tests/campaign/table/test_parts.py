"""A reply leaves out the parts that its page holds, and nothing else."""

import re

import pytest
from bs4 import BeautifulSoup
from django.test import Client

from tests.serving import Table

pytestmark = pytest.mark.django_db


def device(session, language="en"):
    client = Client(headers={"HX-Request": "true", "Accept-Language": language})
    client.cookies["havenlog_session"] = session
    return client


def fetch(client, table, held=None):
    digests = [part["data-part"] for part in held.select("[data-part]")] if held else []
    html = client.get(table.url("table"), headers={"Parts-Held": " ".join(digests)}).text
    return BeautifulSoup(re.sub(r'value="\w{64}"', "", html), "html.parser")


@pytest.fixture
def table(settings):
    settings.LAN = True
    return Table("parts", 6, after=12)


def test_a_reply_and_the_parts_that_the_page_holds_make_the_whole_table(table):
    devices = list(map(device, table.sessions))
    page = fetch(devices[0], table)
    for tap in table.taps:
        assert devices[tap.seat].post(table.url("table-move"), tap.data).status_code == 200
        reply, whole = fetch(devices[0], table, page), fetch(devices[0], table)
        assert reply.select_one("#m-world[data-held]:empty")
        for gap in reply.select("[data-held]"):
            gap.replace_with(page.find(id=gap["id"]))
        assert str(reply) == str(whole)
        page = reply


def test_what_differs_for_another_reader_is_sent(table):
    first, second = map(device, table.sessions[:2])
    page = fetch(first, table)
    assert "Sam (you)" in fetch(second, table, page).select_one("#crew-1").text
    in_german = fetch(device(table.sessions[0], "de"), table, page)
    assert not in_german.select_one("#discards").has_attr("data-held")


def test_the_menu_comes_only_when_it_is_asked_for(table):
    client = device(table.sessions[0])
    assert "Seats and bots" not in client.get(table.url("table")).text
    assert "Seats and bots" in client.get(table.url("table-menu")).text
