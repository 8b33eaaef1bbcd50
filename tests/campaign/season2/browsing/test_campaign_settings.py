import pytest

from campaign import access
from campaign.models import Campaign
from campaign.season2.storage import snapshots
from campaign.timeline import writer
from tests.campaign.season2.browsing.visiting import Page, lose_a_game, url, visit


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


@pytest.mark.parametrize("switch", ["hints", "show_risk", "has_box", "story"])
def test_switches_go_off_and_on(crewed, send, switch):
    send(switch)
    assert not getattr(crewed, switch)
    send(switch, on="on")
    assert getattr(crewed, switch)


def test_house_rules_switch_and_unknown_ones_are_refused(crewed, send):
    assert "House rule adopted" in send("option", option="no-haven-outbreaks", on="on")
    assert "no such thing" in send("option", option="free-lunch", on="on")
    assert snapshots.world_of(crewed).options == ("no-haven-outbreaks",)
    send("option", option="no-haven-outbreaks")
    assert snapshots.world_of(crewed).options == ()


def test_deleting_asks_first_and_spares_other_campaigns(client, crewed):
    lose_a_game(crewed, prologue=True)
    other = writer.create("Fridays")
    assert "the log of 1 game will be gone" in visit(client, "delete-campaign", crewed).text
    assert Campaign.objects.count() == 2
    for _tap in range(2):
        reply = client.post(url("delete-campaign", crewed))
        assert reply.url == "/"
    assert list(access.campaigns_for(reply.wsgi_request)) == [other]
