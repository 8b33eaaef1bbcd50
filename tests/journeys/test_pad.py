"""The pad and its outbox on a phone, with all that can come between it and the site."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from campaign.season2 import starting
from campaign.season2.storage import snapshots
from rules.season2 import tracker
from tests.campaign.people.accounts.signing import PASSWORD, owner_of
from tests.campaign.people.joining.joining import join
from tests.campaign.season2.browsing.visiting import url
from tests.campaign.season2.tracker.phones import NINE, tracked_game
from tests.campaign.timeline.playing import with_crew
from tests.journeys.clicking import Clicker, Pad
from tests.journeys.conftest import PHONE

OUTBOX = "**/outbox/"


def pad_of(page, campaign):
    page.goto(url("table", campaign))
    return Pad(page)


def view(campaign):
    campaign.refresh_from_db()
    return snapshots.view_of(campaign)


def drawn(campaign):
    return " ".join(map(tracker.kind_of, view(campaign).infection_discard[9:]))


def use_session(page, client, live_server):
    value = client.cookies["havenlog_session"].value
    page.context.add_cookies([{"name": "havenlog_session", "value": value, "url": live_server.url}])


def test_a_lost_reply_an_undo_and_a_second_tab(phone):
    campaign = tracked_game()
    pad, second = pad_of(phone, campaign), pad_of(phone.context.new_page(), campaign)

    def lose_the_reply(route):
        route.fetch()
        phone.context.route("**/health/", lambda route: route.abort())
        route.abort()

    phone.context.route(OUTBOX, lose_the_reply)
    with phone.expect_event("requestfailed", lambda request: "/outbox/" in request.url):
        pad.tap("lagos")
    assert drawn(campaign) == "lagos"
    phone.context.set_offline(True)
    pad.tap("undo tripoli istanbul undo").waits(3)  # Istanbul never left the phone
    second.waits(3).tap("new-york")
    pad.waits(4)
    phone.context.unroute_all(behavior="wait")
    phone.context.set_offline(False)
    pad.settle()
    second.settle()
    assert drawn(campaign) == "tripoli new-york"


def test_two_phones_enter_the_same_draws(phone, open_device):
    campaign = tracked_game()
    mine, theirs = pad_of(phone, campaign), pad_of(open_device(**PHONE), campaign)
    phone.context.set_offline(True)
    mine.tap("lagos tripoli istanbul").waits(3)
    expect(phone.get_by_text("This leaves out the taps that wait.")).to_be_visible()
    theirs.tap("lagos tripoli").settle()
    phone.context.set_offline(False)
    expect(phone.locator("#theirs li")).to_have_text(["Lagos", "Tripoli"])
    expect(phone.locator("#mine li")).to_have_text(["Lagos", "Tripoli", "Istanbul"])
    mine.answer("count them once").settle()
    assert drawn(campaign) == "lagos tripoli istanbul"
    expect(theirs.page.locator("#latest")).to_contain_text("Lagos · Tripoli · Istanbul")


def test_plague_is_asked_about_beside_the_buttons(phone):
    starting.start_game(campaign := with_crew(), ("", ""), prologue=True, depth="decks")
    pad = pad_of(phone, campaign)
    player, choices = Clicker(phone, campaign), phone.locator(".chooser button")
    player.tap(phone.locator("#track-cubes"))
    player.tap(phone.locator("#submit-entry"))
    for choice in ("4", "Farmer", "Instructor"):  # events, then characters
        player.tap(choices.filter(has_text=choice))
    choices.filter(has_text="Farmer").click()  # who starts
    pad.tap(NINE).settle()
    place = phone.locator("#key-lagos").bounding_box()
    pad.press("[data-opens=pad-cubes]")
    phone.locator("[name='supplies/new-york']").fill("0")
    pad.press(".pad-save").tap("new-york new-york").settle()
    expect(phone.get_by_text("Did New York get plague?")).to_have_count(2)
    assert phone.locator("#key-lagos").bounding_box() == place
    phone.locator("[data-tap^='what=confirm']").first.dblclick()
    phone.wait_for_timeout(500)
    expect(pad.settle().page.get_by_text("Did New York get plague?")).to_have_count(1)
    pad.press(".pad-alert summary", ".pad-alert [data-tap$='supplies=2']").settle()
    now = view(campaign)
    assert (now.plague, now.supplies["new-york"], now.incidents) == ({"new-york": 1}, 2, 1)


def test_a_double_tap_counts_twice_only_on_a_city(phone):
    campaign = tracked_game()
    pad = pad_of(phone, campaign)
    phone.locator("[data-opens=pad-exposed]").dblclick()
    phone.wait_for_timeout(500)
    phone.locator("#pad-exposed summary", has_text="Skull").first.dblclick()
    phone.wait_for_timeout(500)
    expect(phone.locator("[data-tap$='symbol=skull']").first).to_be_visible()
    phone.locator("[data-tap$='symbol=blank']").last.dblclick()  # a city lies under it
    phone.wait_for_timeout(500)
    phone.locator("#key-tripoli").dblclick()
    pad.settle()
    assert drawn(campaign) == "tripoli tripoli"
    crew = view(campaign).world.characters
    assert [box for each in crew for box in each.scratched] == ["blank"]
    assert not any(each.fate for each in crew)


@pytest.mark.sweep
def test_taps_outlast_a_sign_in_and_are_never_sent_for_someone_else(phone, settings, live_server):
    settings.LAN = settings.HOSTED = True
    campaign = tracked_game()
    use_session(phone, owner_of(campaign), live_server)
    pad = pad_of(phone, campaign)
    phone.context.set_offline(True)
    pad.tap("lagos").waits(1)
    Session.objects.all().delete()
    phone.context.set_offline(False)
    phone.get_by_label("Password").fill(PASSWORD)
    phone.get_by_role("button", name="Sign in").click()
    pad.settle()
    assert drawn(campaign) == "lagos"

    phone.context.set_offline(True)
    pad.tap("tripoli").waits(1)
    phone.goto("about:blank")
    phone.context.set_offline(False)
    owners = phone.context.cookies()
    use_session(phone, join(campaign, "Sam"), live_server)
    pad_of(phone, campaign).tap("istanbul").settle()
    expect(phone.locator("#outbox-status")).to_contain_text("Someone else's entries wait here")
    assert (drawn(campaign), campaign.head.actor) == ("lagos istanbul", "Sam")

    phone.goto("about:blank")
    phone.context.add_cookies(owners)
    phone.goto(campaign.get_absolute_url())
    pad.answer("Both happened")
    expect(phone.locator("body")).not_to_have_attribute("data-waiting", "")
    assert drawn(campaign) == "lagos istanbul tripoli"


def test_a_record_page_waits_through_a_reload_and_game_over_waits_for_it(phone):
    campaign = tracked_game()
    phone.goto(url("record-character", campaign, "c1"))
    phone.context.route(OUTBOX, lambda route: route.abort())
    phone.locator("[name=fate][value=died]").check()
    phone.get_by_role("button", name="Record", exact=True).click()
    phone.reload()
    Pad(phone).waits(1)

    phone.goto(url("tracker-close", campaign))
    phone.get_by_label("The player deck ran out").check()
    phone.locator("#finish").click()
    expect(phone.locator("#outbox-sheet")).to_be_visible()
    assert view(campaign).result is None

    phone.context.unroute_all()
    phone.get_by_role("link", name="Look at it").click()
    expect(phone.locator("[data-refused]")).to_contain_text("no scratched box that shows the skull")
    phone.get_by_role("button", name="Yes, record it").click()
    expect(phone.locator("main")).to_contain_text("Entered so far")
    assert view(campaign).world.character("c1").fate == "died"
