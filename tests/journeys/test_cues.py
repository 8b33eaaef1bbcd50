"""A draw is played card by card over a board that does not give it away, and can be skipped."""

from django.test import Client
from playwright.sync_api import expect

from campaign.season2.wording import term_name
from campaign.titles import title_of
from tests.campaign.table.tapping import Seated
from tests.campaign.table.test_cues import about_to_draw
from tests.rules.season2.positions import table

from .conftest import PHONE


def run_until(page, words):
    for _step in range(100):
        if words in page.locator("#cue-tray").text_content():
            return
        page.clock.run_for(250)
    raise AssertionError(f"The tray never said {words!r}.")


def test_an_epidemic_is_played_on_the_map_and_the_end_waits_for_a_tap(open_device, monkeypatch):
    position = table(supplies={"london": 3}, incidents=6, infection_discards="cairo")
    t = about_to_draw(Client(), monkeypatch, position, "lagos epidemic london cairo london")
    page = open_device(**PHONE, reduced_motion="no-preference")
    page.clock.install(time=0)
    page.goto(f"/campaigns/{t.campaign.pk}/play/")
    page.clock.pause_at(3600)
    page.locator("#button-end-actions").click()
    expect(page.locator("#table")).to_have_attribute("data-revision", str(t.campaign.revision + 1))
    assert t.view.result  # The game is lost already, and nothing says so.
    track, london = page.locator("[data-gauge=track]"), page.locator("#m-at-london")

    run_until(page, "Epidemic in London!")
    expect(london.locator(".m-cube")).to_be_hidden()
    expect(page.locator("#m-stage .m-cube")).to_have_text("3")
    expect(page.locator(".m-blot:visible, .result, dialog[open]")).to_have_count(0)
    expect(track).to_contain_text("6/8")
    tray, city = (each.bounding_box() for each in (page.locator("#cue-tray"), london))
    assert city["y"] + city["height"] < tray["y"] or city["y"] > tray["y"] + tray["height"]

    run_until(page, "incident 7 of 8")
    expect(track).to_contain_text("7/8")
    expect(page.locator("#m-at-cairo .m-blot")).to_be_visible()
    expect(london.locator(".m-blot")).to_be_hidden()

    london.locator(".m-target").click()
    expect(page.locator(".result")).to_be_visible()
    expect(london.locator(".m-blot")).to_be_visible()
    expect(page.locator("#cue-tray:visible, dialog[open]")).to_have_count(0)


def test_a_draw_hides_the_event_window_and_a_tap_to_skip_does_not_pass_it(open_device, monkeypatch):
    position = table(hand="one-quiet-night", supplies={"london": 3})
    t = about_to_draw(Client(), monkeypatch, position, "lagos epidemic london london")
    page = open_device(**PHONE, reduced_motion="no-preference")
    page.clock.install(time=0)
    page.goto(f"/campaigns/{t.campaign.pk}/play/")
    page.clock.pause_at(3600)
    dock, drawn = page.locator(".table-dock"), str(t.campaign.revision + 1)
    before = dock.text_content()
    page.locator("#button-end-actions").click()
    expect(page.locator("#table")).to_have_attribute("data-revision", drawn)
    assert dock.text_content() == before

    page.locator(".dock-end .primary").click()
    expect(dock).to_contain_text("Infections are next")
    page.locator(".dock-hand .pick", has_text="One Quiet Night").click()
    expect(dock).to_contain_text("Play One Quiet Night")


def test_a_package_opens_one_thing_at_a_time(open_device):
    position = table("washington", "london london new-york", pieces={"centre": "washington"})
    position.routine = False
    t = Seated(Client(), position.do("recon").state)
    page = open_device(**PHONE, reduced_motion="no-preference")
    page.goto(f"/campaigns/{t.campaign.pk}/play/")
    things, carry_on = page.locator("[data-thing]:visible"), page.locator("#button-carry-on")
    expect(page.locator(".crate")).to_be_visible()
    expect(things.or_(carry_on).filter(visible=True)).to_have_count(0)
    page.get_by_role("button", name="Take out the next").click()
    expect(things).to_have_count(1)
    actions = title_of(t.campaign).actions(position.state, 0)
    assert things.locator(".sticker-title").inner_text() in map(term_name, actions)
    page.get_by_role("button", name="Show all").click()
    expect(page.locator("[data-thing][hidden]")).to_have_count(0)
    expect(carry_on).to_be_focused()
