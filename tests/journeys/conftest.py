"""A real Chromium against a live server. `page.goto("/")` opens the site's front page."""

import shutil

import pytest
from django.db import connections
from playwright.sync_api import Locator, expect, sync_playwright

from tests.proxying import Proxy
from tests.serving import Server

from .hosting import HostedSite

BROWSERS = [
    "chromium-headless-shell",  # the same browser without its windows, and far lighter
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
# Each window would load pages of its own for an address bar that nobody sees. The flag replaces
# Playwright's, so the later lines repeat what that switches off for clicks and to stay offline.
UNUSED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled,LensOverlay"
)
PATIENCE = 30_000  # ms; it only ends a hang, so a busy machine fails nothing
# Animations are drawn in software here, which costs more than all else. One journey keeps them.
# So does filling a service worker's cache on each new device. Those of the `hosted` site have one.
EVERY_DEVICE = {"locale": "en-GB", "reduced_motion": "reduce", "service_workers": "block"}
# Reduced motion still shows a draw card by card, and bots wait for that. Its speed "Off" does not.
NO_CUES = "try { localStorage.pace ??= 'off' } catch {}"
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
FAULTS = pytest.StashKey[list[str]]()


@pytest.fixture(scope="package")
def browser():
    """It ends with the journeys, so that Playwright's event loop is gone when other tests run."""
    executable = next(filter(None, map(shutil.which, BROWSERS)), None)
    if executable is None:
        pytest.fail("The journeys need Chromium or Chrome on PATH. `make test` installs it.")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Django sees that loop and takes this thread for async code, which it is not.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        # A context's own option would not let a service worker accept Caddy's local certificate.
        flags = [*OFFLINE, f"--disable-features={UNUSED}", "--ignore-certificate-errors"]
        chromium = playwright.chromium.launch(executable_path=executable, args=flags)
        expect.set_options(timeout=PATIENCE)
        yield chromium
        chromium.close()
        connections.close_all()


@pytest.fixture(autouse=True)
def _clicks_wait_for_forms(monkeypatch):
    """Playwright waits for a form that the browser sends, but not for one that live.js sends."""
    click = Locator.click

    def click_and_wait(locator, **options):
        click(locator, **options)
        locator.page.wait_for_selector("form[aria-busy]", state="detached")

    monkeypatch.setattr(Locator, "click", click_and_wait)


@pytest.fixture
def faults(request):
    """JavaScript errors and 5xx replies so far. A test that expects one clears the list."""
    return request.node.stash.setdefault(FAULTS, [])


@pytest.fixture
def open_device(browser, live_server, transactional_db, faults):
    """Opens a page with cookies of its own; takes the options of `Browser.new_context`."""
    contexts = []

    def note_reply(response):
        if response.status >= 500:
            faults.append(f"{response.status} from {response.request.method} {response.url}")

    def note_console(message):
        # htmx reports its own errors here. A 4xx reply is logged too, but is a refusal.
        refusal = ("Failed to load resource", "Response Status Error Code")
        # So is a poll that gives way to a tap, or finds no network. Any real fault is logged
        # under its own name too.
        routine = ("htmx:sendAbort", "htmx:sendError", "htmx:afterRequest")
        if message.type == "error" and not message.text.startswith(refusal + routine):
            faults.append(f"console: {message.text}")

    def open_device(**options):
        context = browser.new_context(**{"base_url": live_server.url} | EVERY_DEVICE | options)
        contexts.append(context)
        if (EVERY_DEVICE | options)["reduced_motion"] == "reduce":
            context.add_init_script(NO_CUES)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda event: faults.append(f"JavaScript: {event.error}"))
        context.on("console", note_console)
        context.on("response", note_reply)
        return context.new_page()

    yield open_device
    for context in contexts:
        context.close()


@pytest.fixture
def page(open_device):
    return open_device(**LAPTOP)


@pytest.fixture
def phone(open_device):
    return open_device(**PHONE)


@pytest.fixture
def hosted(open_device):
    """The site in a process of its own, hosted behind Caddy over HTTPS."""
    with Proxy() as proxy, Server(HAVENLOG_URL=proxy.url) as server:
        site = HostedSite(server, proxy, open_device)
        site.connect()
        yield site


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    try:
        result = yield
    except Exception as error:
        # A timeout says little; the fault behind it says why.
        for fault in item.stash.get(FAULTS, []):
            error.add_note(f"The browser saw: {fault}")
        raise
    if browser := item.funcargs.get("browser"):
        for context in browser.contexts:
            context.cookies()  # a round trip, which delivers the events still on their way
    if faults := item.stash.get(FAULTS, []):
        pytest.fail("The browser saw:\n" + "\n".join(faults), pytrace=False)
    return result
