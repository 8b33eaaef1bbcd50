import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from campaign.season2.storage import snapshots
from campaign.timeline import writer
from rules.season2.records import ReadUpTo, Tick
from tests.campaign.season2.record.pages import Page
from tests.campaign.timeline.playing import (
    assert_rows_match_world,
    at_first_turn,
    reloaded,
    with_crew,
)
from tests.rules.season2.legacy.late_play import spoilers

pytestmark = pytest.mark.django_db


def own_text(page):
    """Without the rules sheet, whose fixed text has "search" in its everyday sense."""
    return strip_tags(re.sub(r'(?s)<dialog id="rule-search".*?</dialog>', "", page.text))


def world(campaign):
    assert_rows_match_world(campaign)
    return snapshots.world_of(reloaded(campaign))


@pytest.mark.sweep
@pytest.mark.parametrize("card", ["", "card-05-03", "card-12-04"])
def test_every_page_on_the_list_opens_and_names_nothing_sealed(client, card):
    campaign = with_crew()
    writer.play(campaign, ReadUpTo(card))
    menu, now = Page.open(client, "record", campaign), world(campaign)
    urls = re.findall(r'<a class="tile" href="([^"]+)"', menu.text)
    assert len(urls) > 10
    for page in (menu, *(Page(client, client.get(unescape(url))) for url in urls)):
        assert page.status == 200
        assert not spoilers(now, [own_text(page)]), page.url


def test_a_sealed_list_has_no_page(client):
    assert Page.open(client, "record-ledger", with_crew(), "box-six").status == 404


def test_a_package_shows_its_contents_only_after_the_warning(client):
    campaign = with_crew()
    warned = Page.open(client, "record-openings", campaign).send({"label": "1"})
    assert "This shows what package 1 holds" in warned.text
    assert "Chicago" not in warned.text
    opened = warned.confirm()
    assert "The fog lifts" in opened.text
    assert "Chicago" in opened.text
    Page.open(client, "record-openings", campaign).send({"do": "package-1"})
    assert world(campaign).opened == ("box",)
    assert client.get(opened.url).status_code == 302


def test_an_amendment_that_reads_on_shows_nothing_sealed_before_it_is_confirmed(client):
    campaign = with_crew()
    Page.open(client, "record-missing-game", campaign).send({"result": "won"}).confirm()
    page = Page.open(client, "record-missing-game", campaign)
    preview = page.send({"result": "won", "read": "on"})
    assert not spoilers(world(campaign), [own_text(preview)])
    preview.confirm()
    assert world(campaign).opened[-1] == "card-02-10"


def test_a_link_takes_two_taps_and_a_search_one_more(client):
    campaign = with_crew()
    writer.play(campaign, Tick("recon", "washington"))
    Page.open(client, "record-links", campaign, query="?from=chicago&kind=line").send(
        {"do": "denver"}
    )
    page = Page.open(client, "record-ledger", campaign, "searched")
    assert "Logistics Expert" in page.send({"city:denver:1/land-box": "on"}).confirm().text
    assert world(campaign).stuck == {"city:denver:1": "logistics-expert"}


def test_the_history_outlives_a_character_who_joined_in_a_voided_game(client):
    campaign = at_first_turn()
    joined = Page.open(client, "record-openings", campaign).send({"kind": "door", "label": "49"})
    assert "Captain joins you" in joined.confirm().text
    Page.open(client, "void-game", campaign, 1).send({"opened": None}).confirm()
    assert len(world(campaign).characters) == 5
    assert Page.open(client, "history", campaign).status == 200
