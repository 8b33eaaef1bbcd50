"""Three people in three places: they join, play, suggest, consent, drop out and return."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from campaign import access
from campaign.models.seating import OWNER
from campaign.people.joining import network
from campaign.timeline import writer
from rules.season2.verbs import CARRY_ON
from tests.campaign.season2.browsing.conftest import crewed, empty  # noqa: F401
from tests.campaign.season2.browsing.visiting import url
from tests.journeys.clicking import Clicker
from tests.journeys.conftest import PHONE


def button(device, name):
    return device.get_by_role("button", name=name, exact=True)


def gather(campaign, alex, sam, kim):
    alex.goto(reverse("owner-link", args=(access.owner_key(),)))
    alex.goto(url("invite", campaign))
    link = alex.locator("#invitation-link").inner_text()
    for seat, name, device in ((1, "Sam", sam), (2, "Kim", kim)):
        device.goto(link[link.index("/join/") :])
        device.get_by_label("Your name").fill(name)
        button(device, "Come aboard").click()
        device.get_by_role("link", name="Go to the lobby").click()
        device.locator(f"#seat-{seat}").get_by_role("button", name="Sit here").click()
        device.get_by_text(f"{name} (you)").wait_for()
    alex.get_by_role("link", name="Go to the lobby").click()
    alex.get_by_role("button", name="January").click()
    alex.locator("#seat-0").get_by_role("button", name="Sit here").click()
    expect(alex.get_by_text("Not ready yet: Sam and Kim.")).to_be_visible()
    for device in (sam, kim):
        button(device, "I am ready").click()
    button(alex, "Start the game").click()


def caught_up(campaign, device):
    campaign.refresh_from_db()
    expect(device.locator("#table")).to_have_attribute("data-revision", str(campaign.revision))
    expect(device.locator(".htmx-added")).to_have_count(0)
    return Clicker(device, campaign)


def set_up(campaign, alex, sam, kim):
    """Alex taps on from the briefing while the others are still reading it."""
    for device in (alex, sam, kim):
        expect(device.locator("#table .briefing")).to_be_visible()
    briefing, first = sam.locator(".briefing").inner_text(), Clicker(alex, campaign)
    first.make(CARRY_ON)
    for device in (sam, kim):
        expect(device.locator("#missed .briefing")).to_have_text(briefing)
        button(device, "Back to the table").click()
    while not (view := first.view).turn:
        if view.prompt.seat == 1:
            caught_up(campaign, sam).make(view.prompt.answers[0])
        else:
            writer.play(campaign, view.prompt.answers[0])


@pytest.mark.sweep
def test_a_remote_night(settings, monkeypatch, crewed, page, phone, open_device):  # noqa: F811
    settings.LAN = True
    monkeypatch.setattr(network, "addresses", lambda: ["127.0.0.1"])
    crewed.owner_name, crewed.secret = "Alex", "tide"
    crewed.save()
    alex, sam, kim = page, phone, open_device(**PHONE)
    gather(crewed, alex, sam, kim)
    set_up(crewed, alex, sam, kim)
    table = caught_up(crewed, alex)
    assert table.view.active == 0
    assert alex.title().startswith("Your turn")
    expect(sam.locator("#needed")).to_have_text("Waiting for Alex")

    # A gift of supplies waits for Sam.
    table.tap("#action-make-supplies")
    gift = next(a for a in table.view.prompt.answers if (a.pick, a.seat, a.count) == ("give", 1, 1))
    table.make(gift)
    expect(alex.locator("#needed")).to_have_text("Waiting for Sam")
    expect(sam.get_by_text("Alex wants to give 1 supply cube to")).to_be_visible()
    assert sam.title().startswith("Your turn")
    caught_up(crewed, sam).tap(button(sam, "Agree"))
    assert table.view.seats[1].cubes == 1

    # Kim suggests a move and Alex accepts it. Then Sam talks the table out of it.
    caught_up(crewed, kim)
    kim.locator("#chat-toggle").click()
    button(kim, "Suggest").click()
    kim.locator("#chat-picker [name=seat][value='0']").check()
    kim.get_by_role("radio", name="Move", exact=True).check()
    Clicker(kim, crewed).place("london").click()
    caught_up(crewed, alex)
    button(alex, "Accept").click()
    expect(alex.locator(".table-log")).to_contain_text("to London")
    assert table.view.seats[0].place == "london"
    caught_up(crewed, sam).tap("#undo-button")
    for device in (alex, kim):
        expect(device.locator("#table-request")).to_contain_text("Sam asks to take this back")
        device.locator("#table-request").get_by_role("button", name="Take it back").click()
    expect(alex.locator(".table-log")).to_contain_text("with the consent of Alex and Kim")
    assert table.view.seats[0].place == "haven-north"

    # Sam goes to bed, and the turn comes round.
    caught_up(crewed, sam)
    sam.goto("about:blank")
    member = crewed.members.get(name="Sam")
    crewed.attendances.filter(person=member.pk).update(seen=timezone.now() - timedelta(hours=8))
    alex.route("**/play/here/", lambda route: route.abort())  # so only the tab knows what it saw
    crewed.attendances.filter(person=OWNER).update(revision=0)
    asked = []
    alex.on("request", lambda request: asked.append(request.url))
    alex.reload()
    assert not any("/play/missed/" in each for each in asked)
    alex.unroute("**/play/here/")
    expect(alex.locator(".table-crew")).to_contain_text("Sam (away)")
    table.make(table.view.prompt.answers[-1])
    expect(alex.locator("#needed")).to_contain_text("Waiting for Sam, who is away")

    # The next day Sam finds the turn in the list, and plays it on a tablet.
    sam.goto("/")
    expect(sam.get_by_text("Your turn")).to_be_visible()
    sam.goto(url("other-device", crewed))
    link, tablet = sam.locator("#personal-link").inner_text(), open_device()
    tablet.goto(link[link.index("/move/") :])
    button(tablet, "Play on this device").click()
    expect(tablet.locator("#missed")).to_contain_text("Since you left")
    expect(tablet.locator("#missed")).to_contain_text("Ines drew")
    expect(tablet.locator("#missed")).not_to_contain_text("Turn 1")
    button(tablet, "Back to the table").click()
    Clicker(tablet, crewed).tap("#action-make-supplies")
    assert (table.view.actions_left, crewed.head.actor) == (3, "Sam")
    expect(alex.locator("#needed")).to_have_text("Waiting for Sam")
