"""A newcomer plays the guided turns on a phone, with motion on, by doing what the page says."""

import pytest
from playwright.sync_api import expect

from campaign.models import Campaign
from tests.journeys.clicking import Clicker
from tests.journeys.conftest import PHONE

# What is wrong with the next tap: it must be named by the lesson, in view, and under nothing.
FAULTS = """(target) => {
    const lesson = document.getElementById("guided-step");
    const name = target.dataset.place ? target.ariaLabel : target.innerText;
    const [, asked] = lesson.querySelector(".lesson-task").innerText.match(/Tap (?:the card )?“?([^”.]+?)(”| on| at)/);
    const { x, y, width, height } = (target.querySelector(".m-target") ?? target).getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    const box = lesson.getBoundingClientRect();
    return [
        !name.includes(asked) && `${name} is not ${asked}`,
        !target.contains(top) && `${name} is covered`,
        (box.top < 0 || box.bottom > innerHeight || box.right > innerWidth) && "the lesson is cut off",
    ].filter(Boolean);
}"""  # noqa: E501

LOOK = """() => [Boolean(document.querySelector(".cue-drawing")), document.body.innerText]"""


def follow(player, taps):
    for _tap in range(taps):
        target = player.page.locator("[data-pointed]")
        spot = target.locator(".m-target").or_(player.page.locator("button[data-pointed]"))
        spot.hover()  # which waits for the map to come to rest
        assert target.evaluate(FAULTS) == []
        player.tap(spot)


def skip_the_draw(page, not_yet):
    """The words that follow a draw wait for it."""
    drawing, words = page.evaluate(LOOK)
    assert (drawing, not_yet in words) == (True, False)
    page.keyboard.press("Escape")
    expect(page.locator(".lesson:visible")).to_contain_text(not_yet)


@pytest.mark.parametrize("size", [(360, 740), (740, 360)], ids=["upright", "sideways"])
def test_three_guided_turns_and_the_first_epidemic(open_device, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    phone = open_device(**PHONE | {"viewport": viewport, "reduced_motion": "no-preference"})
    # So that a draw outlasts the look at it.
    phone.add_init_script("localStorage.pace = 'slow'")
    phone.goto("/")
    phone.get_by_role("button", name="Try the prologue").click()
    expect(phone.locator(".log-note")).to_contain_text("Northlight, Pillar and Halcyon")
    phone.get_by_role("button", name="Go on").click()
    player = Clicker(phone, Campaign.objects.get())
    shown = phone.locator(":is(.action, .gauge, .dock-hand, .dock-end .button):visible")
    expect(shown).to_have_text(["Pick Up Supplies free"], use_inner_text=True)

    phone.locator("[data-pointed]").press("Enter")
    expect(phone.locator(".chooser [data-pointed]")).to_be_focused()
    follow(player, 7)
    skip_the_draw(phone, not_yet="New York was hit, and held")
    follow(player, 9)
    skip_the_draw(phone, not_yet="Two who meet in a city")
    follow(player, 6)
    expect(phone.locator("#guided-step")).to_contain_text("The rest of this turn is yours")
    assert player.view.pieces == {"centre": ("washington",)}
    assert [seat.place for seat in player.view.seats] == ["washington", "cairo"]

    for title in ("The helm is yours", "An epidemic"):
        player.tap("#button-end-actions")
        player.tap(phone.get_by_role("button", name="Yes, do it"))
        skip_the_draw(phone, not_yet=title)
        expect(phone.locator("#announcer")).to_contain_text(title)
        phone.get_by_role("button", name="Got it").click()
    phone.reload()
    expect(phone.locator(".gauge:visible")).to_have_count(4)
    expect(phone.locator("#lesson-epidemic")).to_have_attribute("hidden", "")
