"""What a tap costs, beside the first release: in January and December of the sample campaign.

Both versions get the same moves, turn and turn about. Chromium's CPU is throttled four times.
Tap to paint runs from the click to the end of the first frame after the reply has been applied.
Bytes are those of a reply, headers included. Server time is a move's round trip on loopback.
"""

import os
import shutil
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks._devices import Device, figures
from tests.benchmarks._sites import both, on_each
from tests.journeys.conftest import BROWSERS, LAPTOP, OFFLINE, UNUSED

MONTHS, MOVES, IN_THE_BROWSER = ("january", "december"), 150, 30
THROTTLE = 4

TAP = """({ choice }) => new Promise((done) => {
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    const button = document.getElementById("map-tap");
    button.value = choice;
    const confirm = ({ detail }) => (detail.parameters.confirmed = "");
    button.form.addEventListener("htmx:configRequest", confirm, { once: true });
    setTimeout(() => {
        const began = performance.now();
        const painted = () => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => done(performance.now() - began);
            port2.postMessage(null);
        };
        const applied = () => requestAnimationFrame(painted);
        document.addEventListener("htmx:afterSwap", applied, { once: true });
        button.click();
    }, 250);
})"""


class Tab:
    def __init__(self, browser, site, table):
        self.table, self.paints, self.sizes = table, [], []
        # With no service worker, whose own requests would not be seen.
        context = browser.new_context(**LAPTOP, service_workers="block")
        origin = f"http://127.0.0.1:{site.port}"
        context.add_cookies(
            [{"name": "havenlog_session", "value": table.sessions[0], "url": origin}]
        )
        self.page, self.address, self.requests = context.new_page(), origin + table.url("table"), {}
        self.devtools = context.new_cdp_session(self.page)
        self.devtools.send("Network.enable")
        for event in ("responseReceived", "loadingFinished"):
            self.devtools.on(f"Network.{event}", self._note)
        self.visit()
        self.html_bytes = self.bytes_of("/play/")[0]

    def _note(self, event):
        self.requests.setdefault(event["requestId"], {}).update(event)

    def bytes_of(self, path):
        replies = (each for each in self.requests.values() if "response" in each)
        return [r.get("encodedDataLength", 0) for r in replies if path in r["response"]["url"]]

    def visit(self):
        self.requests.clear()
        self.page.goto(self.address)
        self.page.wait_for_timeout(1000)

    def tap(self, tap):
        """Afterwards the tab rests: throttling and animations would take from the other's CPU."""
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        self.paints.append(self.page.evaluate(TAP, tap.data))
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        self.page.wait_for_timeout(300)  # for the map to glide
        self.page.keyboard.press("Escape")  # skips what is left of a draw
        self.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
        revision = str(tap.data["revision"] + 1)
        assert self.page.locator("#table").get_attribute("data-revision") == revision

    def figures(self):
        moves = self.bytes_of("/play/move/")
        return {
            "tap_to_paint": figures(self.paints),
            "move_bytes": {"median": median(moves), "most": max(moves)},
            "first_page_bytes": self.html_bytes,
        }

    def static_requests_on_a_second_visit(self):
        """Of those that reached the server, if only to be told that nothing has changed."""
        self.page.goto("about:blank")
        self.visit()
        return sum(size > 0 for size in self.bytes_of("/static/"))


def in_a_browser(browser, sites, month):
    tables = on_each(sites, lambda site: site.table(month=month, moves=MOVES))
    tabs = {name: Tab(browser, sites[name], tables[name]) for name in sites}
    for taps in zip(*(table.taps[:IN_THE_BROWSER] for table in tables.values()), strict=True):
        if "form" in taps[0].data:
            break
        for tab, tap in zip(tabs.values(), taps, strict=True):
            tab.tap(tap)
    found = {name: tab.figures() for name, tab in tabs.items()}
    for tab in tabs.values():
        tab.page.goto("about:blank")
    return tabs, found


def on_the_server(sites, month):
    tables = on_each(sites, lambda site: site.table(month=month, moves=MOVES))
    devices = [Device(sites[name].port, t, t.sessions[0]) for name, t in tables.items()]
    times = {name: [] for name in sites}
    for device in devices:
        device.open()
    for taps in zip(*(table.taps for table in tables.values()), strict=True):
        for name, device, tap in zip(sites, devices, taps, strict=True):
            status, _has_table, took = device.tap(tap)
            assert status == 200
            times[name].append(took)
    return {name: figures(each) for name, each in times.items()}


def measure() -> dict:
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Django takes Playwright's loop for async code
    executable, found, visited = next(filter(None, map(shutil.which, BROWSERS))), {}, []
    with both() as sites, sync_playwright() as playwright:
        flags = [*OFFLINE, f"--disable-features={UNUSED}"]
        browser = playwright.chromium.launch(executable_path=executable, args=flags)
        for month in MONTHS:
            tabs, found[month] = in_a_browser(browser, sites, month)
            visited.append(tabs)
            for name, times in on_the_server(sites, month).items():
                found[month][name]["server"] = times
            release, current = found[month].values()
            found[month]["ratios"] = {
                f"{what}_{figure}": round(current[what][figure] / release[what][figure], 2)
                for what, figure in (("tap_to_paint", "median_ms"), ("server", "p95_ms"))
            }
        # More than a minute has passed since the first, which is how long the release's files last.
        found["static_requests_on_a_second_visit"] = {
            name: tab.static_requests_on_a_second_visit() for name, tab in visited[0].items()
        }
    return found
