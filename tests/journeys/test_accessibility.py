"""Every page under axe, a turn by keyboard, the log read out, the home screen and the wake lock."""

import json
import re
from functools import partial
from io import BytesIO
from urllib.parse import urljoin

import pytest
from django.template.loader import render_to_string
from django.urls import reverse
from PIL import Image
from playwright.sync_api import expect

from campaign.season2 import starting
from campaign.timeline import writer
from tests.campaign.classic import tables
from tests.campaign.people.joining.test_every_route import routes
from tests.journeys.auditing import Auditor
from tests.journeys.clicking import Clicker
from tests.journeys.conftest import LAPTOP, PHONE
from tests.journeys.tours import TOURS

# Downloads, redirects, posts, and fragments that the tours see inside their pages.
NOT_PAGES = """
    replay-explain try-again debrief-part rule-search table-menu service-worker offline-list
    language try-prologue learn health pulse owner-link sign-out photo report-pdf calendar-csv
    share-picture
    download-backup bring-back catch-up delete-note record-undo classic-rematch job-result
    new-link revoke-link guest-role revoke-guest arrange-seats chat chat-say chat-pawns explain
    table-follow table-move table-preview table-undo table-undo-reply table-correct table-switch
    table-here table-missed tracker-preview outbox table-bots table-suggest table-accept
    season2 allow-phones guest-merge table-claim claim-waiting
""".split()  # noqa: SIM905
LISTEN = """window.heard = "";
new MutationObserver((changes) => {
    for (const { addedNodes } of changes) for (const node of addedNodes) heard += node.textContent;
}).observe(document.querySelector("#announcer[aria-live=polite]"), { childList: true })"""
BAR_AND_HEADER = """() => {
    const colours = [...document.querySelectorAll("[name=theme-color]")];
    const { style } = document.createElement("i");
    style.color = colours.find(({ media }) => matchMedia(media).matches).content;
    return [style.color, getComputedStyle(document.querySelector(".site-header")).backgroundColor];
}"""
# A browser with no screen has nothing to keep awake, and never hides a tab.
WAKE_LOCK = """window.locks = [];
navigator.wakeLock.request = async (type) => {
    locks.push(Object.assign(new EventTarget(), { type }));
    return locks.at(-1);
};
window.showTab = (shown) => {
    Object.defineProperty(document, "hidden", { value: !shown, configurable: true });
    if (!shown) locks.at(-1).dispatchEvent(new Event("release"));
    document.dispatchEvent(new Event("visibilitychange"));
};"""


@pytest.fixture
def auditor(open_device):
    return lambda device: Auditor(open_device(**device, reduced_motion="reduce"))


def test_every_route_is_on_a_tour_or_is_no_page():
    assert {name for name, _parameters in routes()} == set(NOT_PAGES).union(*TOURS.values())


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.sweep
def test_nothing_serious_is_found(tour, auditor, settings, monkeypatch):
    phone, laptop = auditor(PHONE), auditor(LAPTOP)
    tour(phone=phone, laptop=laptop, settings=settings, monkeypatch=monkeypatch)
    assert TOURS[tour] <= phone.routes | laptop.routes
    assert not (faults := phone.faults() + laptop.faults()), "\n".join(faults)


@pytest.mark.sweep
def test_error_pages(auditor, settings):
    phone = auditor(PHONE)
    assert phone.page.goto("/nowhere/").status == 404
    phone.look()
    names = [path.name for path in settings.ASSETS_DIR.glob("templates/[45]*.html")]
    assert "500.html" in names
    for name in (*names, "people/joining/dead_link.html", "table/lobby/spent_link.html"):
        phone.page.route("**/fault", partial(serve, render_to_string(name)))
        phone.page.goto("/fault")
        phone.look(name)
    assert phone.faults() == []


def serve(html, route):
    route.fulfill(body=html, content_type="text/html")


def test_the_audit_would_notice(auditor):
    phone = auditor(PHONE)
    phone.page.goto("/")
    phone.page.locator("main").evaluate("""main => {
        main.innerHTML = "<p>Lost at night</p><button></button>";
        main.firstChild.style.color = "#222";
        main.firstChild.style.width = "400px";
    }""")
    phone.look()
    kinds = {fault.partition(":")[0] for fault in phone.found}
    assert kinds == {
        "dark, color-contrast",
        "light, button-name",
        "under 44 px",
        "wider than the screen",
    }


@pytest.fixture(params=["season 2", "classic"])
def player(request, page):
    """At the table, before the first action of a game."""
    if request.param == "classic":
        campaign = tables.started()
        tables.play_at_random(campaign, until=lambda state: state.turn)
    else:
        campaign = starting.try_the_prologue(secret="keys")
    page.emulate_media(reduced_motion="reduce")
    page.goto(reverse("table", args=(campaign.pk,)))
    return Typist(page, campaign)


class Typist(Clicker):
    def press(self, target):
        for _stop in range(20):
            if self.page.evaluate("wanted => document.activeElement.matches(wanted)", target):
                expect(self.page.locator(":focus-visible")).to_be_in_viewport()
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not lead to {target}.")

    def go_on(self):
        """Takes the next step of a turn that is spent on moving about."""
        page = self.page
        if page.locator("dialog[open]").count():
            self.press("dialog[open] .primary")
        elif page.locator(".chooser button").count():
            self.tap(".chooser button")
        elif self.view.actions and self.view.actions_left:
            if not page.locator(".chart :focus").count():
                self.press("[data-skip-to=map]")
            self.tap("[data-lit]")
        else:
            self.tap(".dock-end .primary")


def test_a_whole_turn_is_played_by_keyboard_and_heard(player):
    page, first = player.page, player.view.active
    page.evaluate(LISTEN)
    before = page.locator(".table-log li").count()
    player.press("[data-skip-to=move]")
    for _step in range(20):
        player.go_on()
        expect(page.locator(":focus")).to_have_count(1)
        if player.view.active != first and not page.locator("dialog[open]").count():
            break

    assert (player.view.turn, player.view.actions_left) == (2, 4)
    expect(page.locator("#announcer p").last).to_contain_text(page.inner_text("#asked"))
    # The log has the latest turn first.
    latest, played = (page.locator(".table-log ul").nth(at).locator("li") for at in (0, 1))
    lines = played.all_inner_texts()[1:] + latest.all_inner_texts()
    assert len(lines) == page.locator(".table-log li").count() - before > 6
    assert re.search(".*".join(map(re.escape, lines)), page.evaluate("heard"), re.DOTALL)


def test_a_move_made_elsewhere_is_heard_once_the_dialog_closes_and_keeps_the_focus(player):
    page, gauge = player.page, ".gauge[data-explain='pile=player']"
    player.press(gauge)
    expect(page.locator("#explanation")).to_be_visible()
    page.keyboard.press("Escape")
    moved_elsewhere(player)
    expect(page.locator("#announcer p")).to_have_count(1)
    expect(page.locator(gauge)).to_be_focused()

    player.press(gauge)
    expect(page.locator("#explanation")).to_be_visible()
    line = moved_elsewhere(player)
    expect(page.locator("#announcer p")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator("#announcer p").nth(1)).to_contain_text(line)
    expect(page.locator(":focus")).to_have_count(1)


def moved_elsewhere(player):
    view, page = player.view, player.page
    entry = writer.play(player.campaign, next(a for a in view.prompt.answers if a.place))
    page.locator(f"#table[data-revision='{entry.revision}']:not(.htmx-added)").wait_for()
    return page.locator(".table-log ul").first.locator("li").last.inner_text()


def test_the_board_is_a_table_with_a_row_for_each_place(player):
    board = player.page.locator(".chart").get_by_role("table")
    places = player.page.locator(".m-sheet").get_by_role("button")
    assert board.get_by_role("rowheader").count() == places.count() > 10
    expect(board.get_by_role("columnheader")).to_have_text(
        ["Place", "What is there", "Connected to"]
    )


def test_a_browser_finds_what_it_needs_to_install_the_site(page):
    page.goto("/")
    browser = page.context.new_cdp_session(page)
    found = browser.send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == []
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        picture = Image.open(BytesIO(page.request.get(urljoin(found["url"], icon["src"])).body()))
        assert "{}x{}".format(*picture.size) == icon["sizes"]


def test_the_browser_bar_has_the_colour_of_the_header_in_either_theme(page):
    page.goto("/")
    light = page.evaluate(BAR_AND_HEADER)
    page.locator("[data-theme-toggle]").click()
    page.reload()
    dark = page.evaluate(BAR_AND_HEADER)
    assert light[0] == light[1] != dark[0] == dark[1]


def test_the_table_keeps_the_screen_awake_and_does_so_again_on_return(page):
    page.add_init_script(WAKE_LOCK)
    page.goto("/")
    assert page.evaluate("locks.length") == 0
    page.goto(reverse("table", args=(starting.try_the_prologue().pk,)))
    page.locator("h2#asked").click()
    assert page.evaluate("locks.map(lock => lock.type)") == ["screen"]
    page.evaluate("showTab(false)")
    assert page.evaluate("locks.length") == 1
    page.evaluate("showTab(true)")
    assert page.evaluate("locks.length") == 2


@pytest.mark.parametrize("lock", ["undefined", "{ request: () => Promise.reject(Error('Flat')) }"])
def test_the_table_does_without_a_wake_lock(page, faults, lock):
    page.add_init_script(f"Object.defineProperty(navigator, 'wakeLock', {{ value: {lock} }})")
    page.goto(reverse("table", args=(starting.try_the_prologue().pk,)))
    page.locator("[data-opens=table-menu]").click()
    expect(page.locator("#table-menu")).to_be_visible()
    assert faults == []
