"""Polls reuse one another's work. Nobody may be able to tell."""

import re

import pytest
from django.middleware.csrf import _unmask_cipher_token
from django.template import Context, Template
from django.test import Client

from campaign.table import shared
from campaign.templatetags.shared import _kept
from tests.campaign.people.joining.joining import link_to
from tests.serving import Table

HTMX = {"HX-Request": "true"}

pytestmark = pytest.mark.django_db


def device(session, language="en"):
    client = Client(headers=HTMX | {"Accept-Language": language})
    client.cookies["havenlog_session"] = session
    return client


def test_each_device_sees_what_it_would_have_seen_alone(settings):
    settings.LAN = True
    table = Table("shared", 10, after=12)
    devices = [*map(device, table.sessions), device(table.sessions[0], "de"), Client(headers=HTMX)]
    devices[-1].post(link_to(table.campaign), {"name": "Lee"})
    table.campaign.members.filter(name="Lee").update(role="spectator")

    def poll(client):
        page = client.get(table.url("table-follow")).text
        (token,) = set(re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', page))
        assert _unmask_cipher_token(token) == client.cookies["havenlog_csrf"].value
        return page.replace(token, "")

    def alone(client):
        shared._latest.clear()
        _kept.cache_clear()
        return poll(client)

    for tap in table.taps:
        assert devices[tap.seat].post(table.url("table-move"), tap.data).status_code == 200
        pages = list(map(poll, devices))
        assert len(set(pages)) == len(devices)
        assert pages == list(map(alone, devices))
        poll(devices[0])  # leaves work behind that the next move makes stale


def test_these_tests_would_notice_a_fragment_that_reads_more_than_it_lists():
    page = Template("{% load shared %}{% remembered a %}{{ a }}{{ b }}{% endremembered %}")
    assert page.render(Context({"a": 1, "b": 2})) == "12"
    with pytest.raises(AssertionError, match="A stale fragment"):
        page.render(Context({"a": 1, "b": 3}))
