"""A spectator is offered nothing that they may not press, on any page that links lead them to."""

import re
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

import pytest
from django.urls import resolve

from campaign.models import Role
from campaign.season2 import practice, starting
from campaign.season2.catch_up import storing
from campaign.season2.storage import snapshots
from campaign.table.taps import as_question
from campaign.timeline import writer
from rules.bots.random_bot import RandomBot
from tests.campaign.classic.tables import play_at_random, started
from tests.campaign.people.joining import rights
from tests.campaign.season2.browsing.visiting import lose_a_game
from tests.campaign.seating.sitting import Person

ALLOWED = {*rights.PUBLIC, *rights.SPECTATORS}


class Controls(HTMLParser):
    """A page's links, and the addresses to which its buttons post."""

    def __init__(self, address, html):
        super().__init__()
        self.address, self.links, self._forms, self._pressed, self._open = address, [], {}, [], None
        self.feed(html)
        self.posts = {self._forms[form] for form in self._pressed if form in self._forms}

    def handle_starttag(self, tag, attributes):
        attrs = dict(attributes)
        if tag == "a" and attrs.get("href", "").startswith("/campaigns/"):
            self.links.append(attrs["href"])
        elif tag == "form":
            self._open = attrs.get("id") or self.getpos()
            if attrs.get("method") == "post":
                self._forms[self._open] = urljoin(self.address, attrs.get("action") or "")
        elif tag == "button" and attrs.get("type") != "button" and "disabled" not in attrs:
            unseen = attrs.get("id") == "map-tap"  # pressed by lit places only
            self._pressed.append(None if unseen else attrs.get("form") or self._open)

    def handle_endtag(self, tag):
        if tag == "form":
            self._open = None


def route(address):
    return resolve(urlsplit(address).path).url_name


def offered_to_a_spectator(campaign):
    """Each route that they are led to and may not use, with the page that leads there."""
    client = Person.joining(campaign, "Lee", Role.SPECTATOR).client
    base = f"/campaigns/{campaign.pk}/"
    queue = [("/", ""), (f"{base}play/", ""), (f"{base}lobby/", "")]
    seen, found = {"report-pdf", "report-preview", "photo"}, {}
    for address, came_from in queue:
        if (name := route(address)) in seen:
            continue
        seen.add(name)
        reply = client.get(address, follow=True)
        page = Controls(reply.request["PATH_INFO"], reply.text)
        queue += [(link, name) for link in page.links]
        if reply.status_code != 200 or re.search(r'data-place="[^>]*\sdata-lit', reply.text):
            found[name] = came_from
        for target in {route(each) for each in page.posts} - ALLOWED:
            found[target] = came_from if target == name else route(page.address)
    assert len(seen) > 6
    return found


def after_a_game(campaign):
    lose_a_game(campaign)
    campaign.has_box = True
    campaign.save()
    campaign.notes.create(about="own", subject="Ours", text="Tea")
    campaign.notes.create(about="campaign", text="Tea")


def on_screen(stop, **start):
    def arrange(campaign):
        campaign.secret = "pages"
        campaign.save()
        starting.start_game(campaign, ("", ""), **{"prologue": False} | start)
        bot = RandomBot("pages")
        while not stop(view := snapshots.view_of(campaign)):
            writer.play(campaign, bot.answer(as_question(view)))

    return arrange


STAGES = {
    "before the prologue": lambda campaign: None,
    "after a game": after_a_game,
    "in practice": lambda campaign: (lose_a_game(campaign), practice.start(campaign, ("", ""))),
    "in set-up": on_screen(lambda view: True, prologue=True),
    "in a turn": on_screen(lambda view: view.turn, prologue=True),
    "at the result": on_screen(lambda view: view.result),
    "in the shop": on_screen(lambda view: view.shop),
    "setting up the box": on_screen(lambda view: True, depth="decks"),
    "tracking the decks": on_screen(lambda view: view.turn, depth="decks"),
    "tracking the result": on_screen(lambda view: view.turn, depth="result"),
}


@pytest.mark.sweep
@pytest.mark.parametrize("stage", STAGES)
def test_in_a_campaign(crewed, stage):
    STAGES[stage](crewed)
    assert offered_to_a_spectator(crewed) == {}


@pytest.mark.parametrize("begin", [writer.create, storing.begin])
def test_in_a_campaign_without_a_crew(db, begin):
    assert offered_to_a_spectator(begin("Ours")) == {}


@pytest.mark.parametrize("moves", [5, 10_000])
def test_at_a_classic_table(db, moves):
    campaign = started()
    play_at_random(campaign, moves)
    assert offered_to_a_spectator(campaign) == {}
