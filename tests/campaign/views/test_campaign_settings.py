import json

import pytest

from campaign import access, starting
from campaign.models import Campaign
from campaign.timeline import reader, writer
from rules import season2
from tests.campaign.views.visiting import Page, lose_a_game, url, visit


@pytest.fixture
def send(client, crewed):
    def post(form, **fields):
        page = Page(client.post(url("settings", crewed), {"form": form, **fields}, follow=True))
        crewed.refresh_from_db()
        return page.text

    return post


def test_renaming(crewed, send):
    assert "Type a name." in send("rename", name="")
    send("rename", name="Fridays")
    assert "changed to “Fridays”" in send("rename", name="Mondays", seen='{"name": "Thursdays"}')
    assert "Nothing needed changing" in send("rename", name="Fridays")
    assert crewed.name == "Fridays"


def test_hints_switch_off_and_on(crewed, send):
    send("hints")
    assert not crewed.hints
    send("hints", on="on")
    assert crewed.hints


def test_house_rules_switch_and_unknown_ones_are_refused(crewed, send):
    assert "House rule adopted" in send("option", option="no-haven-outbreaks", on="on")
    assert "no such thing" in send("option", option="free-lunch", on="on")
    assert reader.world_of(crewed).options == ("no-haven-outbreaks",)
    send("option", option="no-haven-outbreaks")
    assert reader.world_of(crewed).options == ()


def test_a_population_is_corrected_and_marked_in_the_history(client, crewed, send):
    assert "from 0 to 8" in send("population", place="london", population=9)
    assert "not on your map" in send("population", place="atlantis", population=2)
    send("population", place="london", population=5)
    stale = json.dumps({"london": "3"})
    assert "changed to “5”" in send("population", place="london", population=1, seen=stale)
    assert crewed.locations.get(key="london").population == 5
    assert "Correction London has population 5, not 3." in visit(client, "history", crewed).text


def test_links_are_added_and_removed(crewed, send):
    link = {"a": "london", "b": "lagos", "kind": "lane"}
    assert "two different places" in send("add_link", **link | {"b": "london"})
    assert "Lagos and London are linked." in send("add_link", **link)
    assert "on the map already" in send("add_link", **link)
    assert "was removed" in send("remove_link", link="lagos london lane")
    assert "not on your map" in send("remove_link", link="lagos london lane")
    assert not crewed.links.filter(a="lagos", b="london").exists()


def test_rationing_is_corrected_between_games_only(crewed, send):
    assert "from 0 to 10" in send("rationing", level=11)
    send("rationing", level=7)
    starting.start_game(crewed, ("", ""), prologue=True)
    assert "cannot be corrected at this point" in send("rationing", level=1)
    assert crewed.rationing == 7


def test_an_untouched_form_from_before_a_change_rolls_nothing_back(crewed, send):
    writer.play(crewed, season2.SetRationing(6))
    send("rationing", level=4, seen='{"level": "4"}')
    assert crewed.rationing == 6


def test_deleting_asks_first_and_spares_other_campaigns(client, crewed):
    lose_a_game(crewed, prologue=True)
    other = writer.create("Fridays")
    assert "the log of 1 game will be gone" in visit(client, "delete-campaign", crewed).text
    assert Campaign.objects.count() == 2
    for _tap in range(2):
        reply = client.post(url("delete-campaign", crewed))
        assert reply.url == "/"
    assert list(access.campaigns_for(reply.wsgi_request)) == [other]
