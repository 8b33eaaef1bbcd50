"""Walks that between them show every page. Each names the routes that it must show."""

from django.contrib.auth.models import User
from django.urls import reverse

from campaign import access
from campaign.backups.automatic import copies
from campaign.models import Job
from campaign.people.accounts import first, recovery
from campaign.people.joining import network
from campaign.season2 import starting
from campaign.season2.catch_up import shelf, storing
from campaign.season2.reports.kinds import KINDS
from campaign.season2.storage import snapshots
from campaign.seating import devices
from campaign.table.taps import as_question
from campaign.timeline import writer
from rules.season2.records import ledgers
from tests.campaign.classic import tables
from tests.campaign.people.joining.joining import link_to
from tests.campaign.season2.browsing.visiting import play_until
from tests.journeys.clicking import Clicker
from tests.samples import sample

TOURS = {}


def shows(routes):
    def register(tour):
        TOURS[tour] = set(routes.split())
        return tour

    return register


def answer_until(campaign, reached):
    while not reached(view := snapshots.view_of(campaign)):
        writer.play(campaign, as_question(view).answers[0])


def look_over_the_table(phone, laptop, campaign):
    laptop.visit("table", campaign.pk)
    laptop.page.goto("about:blank")
    phone.visit("table", campaign.pk)
    for tab in ("crew", "log"):
        phone.page.locator(f".panel-tab[data-tab={tab}]").click()
        phone.look(tab)
    phone.dialog("[data-opens=table-menu]")
    phone.dialog(".table-bar [data-opens=rule-search]")


def look_over_a_replay(phone, laptop, campaign, game):
    laptop.visit("replay", campaign.pk, game)
    laptop.page.goto("about:blank")
    phone.visit("replay", campaign.pk, game, turn=3)
    phone.dialog("[data-opens=replay-menu]")
    phone.dialog("[data-opens=try-again]")


@shows("home new-campaign add-sample new-character edit-havens import import-preview")
def beginnings(phone, **_):
    for name in ("home", "new-campaign", "add-sample", "import"):
        phone.visit(name)
    phone.page.locator("main form .button.primary").click()
    phone.page.locator(".errorlist, .notice").first.wait_for()
    phone.look("refused")
    shelf.put("log", [b"Month,Result\nJanuary,won\nFebruary,lost\n"])
    phone.visit("import-preview", "log")
    campaign = writer.create("Thursdays")
    for name in ("overview", "new-character", "edit-havens"):
        phone.visit(name, campaign.pk)
    phone.visit("table", starting.try_the_prologue(guided=True, story=False).pk)


@shows("""
    overview map characters calendar cities cards rules history notes new-note edit-note box
    edit-character edit-game game-log start-game settings delete-campaign set-up offline story
    debrief
    replay
""")
def a_campaign_in_spring(phone, laptop, **_):
    campaign = sample(before="march")
    note = campaign.notes.create(about="campaign", text="Bring biscuits", author="Sam")
    for name in (
        *("overview", "map", "characters", "calendar", "cities", "cards", "rules", "history"),
        "story",
        *("notes", "new-note", "box", "set-up", "start-game", "settings", "delete-campaign"),
    ):
        phone.visit(name, campaign.pk)
    phone.dialog("[data-opens=more]")
    phone.visit("edit-character", campaign.pk, "c1")
    phone.visit("edit-game", campaign.pk, 2)
    phone.visit("game-log", campaign.pk, 2)
    phone.visit("debrief", campaign.pk, 2)
    look_over_a_replay(phone, laptop, campaign, 2)
    phone.visit("edit-note", campaign.pk, note.pk)
    phone.dialog("[data-opens=delete-note]")
    phone.page.set_extra_http_headers({"Offline-Copy": "on"})
    phone.page.route("**/health/", lambda route: route.abort())
    phone.visit("offline", opened=campaign.pk)
    laptop.visit("home")


@shows("""
    record record-character record-populations record-links record-production record-ledger
    record-card-stickers record-openings record-legacy-deck record-opened record-rationing
    record-results record-missing-game amend-game void-game
""")
def recording_changes(phone, **_):
    campaign = sample(before="march")
    for part in (
        *("populations", "links", "production", "card-stickers", "openings", "legacy-deck"),
        *("rationing", "results", "missing-game"),
    ):
        phone.visit(f"record-{part}", campaign.pk)
    phone.visit("record", campaign.pk)
    phone.visit("record-character", campaign.pk, "c1")
    phone.visit("record-ledger", campaign.pk, next(iter(ledgers(snapshots.world_of(campaign)))).id)
    opened = snapshots.world_of(campaign).opened
    opening = next(e for e in campaign.entries.all() if snapshots.world_at(e).opened == opened)
    phone.visit("record-opened", campaign.pk, opening.revision)
    for name in ("amend-game", "void-game"):
        phone.visit(name, campaign.pk, campaign.games.last().number)


@shows("reports report-preview share job")
def reports(phone, **_):
    campaign = sample(before="february")
    campaign.has_box = True
    campaign.save()
    phone.visit("reports", campaign.pk)
    phone.visit("share", campaign.pk)
    for kind in KINDS:
        phone.visit("report-preview", campaign.pk, kind=kind)
    for fields in ({"ahead": 2}, {"state": "failed", "message": "Try again."}):
        phone.visit("job", Job.objects.create(title="Chronicle", back="/", **fields).key)


@shows("""
    begin-catch-up catch-up-calendar catch-up-details catch-up-opened catch-up-confirm
    catch-up-crew catch-up-checklist
""")
def catching_up(phone, **_):
    phone.visit("begin-catch-up")
    campaign, page = storing.begin("Thursdays"), phone.page
    page.goto(reverse("catch-up-calendar", args=(campaign.pk,)))
    page.get_by_role("button", name="Won", exact=True).click()
    page.locator(".entered li").wait_for()
    phone.look()
    for name in ("catch-up-details", "catch-up-opened"):
        phone.visit(name, campaign.pk)
    for following in ("confirm", "crew"):
        page.locator("main form .button.primary").click()
        page.wait_for_url(f"**/{following}/")
        phone.look()
    phone.visit("catch-up-checklist", campaign.pk)


@shows("table")
def a_game_on_screen(phone, laptop, **_):
    campaign = sample(before="february")
    starting.start_game(campaign, ("Alex", "Sam"), prologue=False)
    phone.visit("table", campaign.pk)
    answer_until(campaign, lambda view: view.prompt.form)
    phone.visit("table", campaign.pk)
    answer_until(campaign, lambda view: view.actions)
    look_over_the_table(phone, laptop, campaign)
    for subject in ("risk", "pile", "term"):
        phone.dialog(f"[data-explain^={subject}]")
    phone.page.locator(".panel-tab[data-tab=crew]").click()
    phone.dialog("[data-explain^=character]")
    phone.page.locator(".panel-tab[data-tab=crew]").click()
    Clicker(phone.page, campaign).tap(phone.page.locator(".dock-hand [name=choice]").first)
    phone.look("a card is chosen")
    phone.page.goto("about:blank")
    play_until(campaign, lambda view: view.result)
    phone.visit("table", campaign.pk)
    play_until(campaign, lambda view: view.shop)
    phone.visit("table", campaign.pk)


@shows("table tracker-close")
def a_tracked_game(phone, **_):
    campaign = sample(before="january")
    starting.start_game(campaign, ("Alex", "Sam"), prologue=False, depth="decks")
    answer_until(campaign, lambda view: not hasattr(view.prompt, "answers"))
    phone.visit("table", campaign.pk)
    answer_until(campaign, lambda view: view.turn)
    phone.visit("table", campaign.pk)
    for sheet in ("menu", "exposed", "recon"):
        phone.dialog(f"[data-opens=pad-{sheet}]")
    phone.visit("tracker-close", campaign.pk)


@shows("new-classic classic classic-set-up classic-links classic-rules classic-game table")
def a_classic_game(phone, laptop, **_):
    phone.visit("new-classic")
    campaign = tables.started(modules=("virulent-strain", "mutation", "quarantines", "hinterlands"))
    tables.play_at_random(campaign, 12)
    look_over_the_table(phone, laptop, campaign)
    phone.page.goto("about:blank")
    tables.play_at_random(campaign)
    for name in ("classic", "classic-set-up", "classic-links", "classic-rules", "report-preview"):
        phone.visit(name, campaign.pk)
    phone.visit("classic-game", campaign.pk, 1)
    look_over_a_replay(phone, laptop, campaign, 1)


@shows("invite join lobby seats other-device move-here")
def playing_together(phone, laptop, settings, monkeypatch):
    settings.LAN = True
    monkeypatch.setattr(network, "addresses", lambda: ["127.0.0.1"])
    campaign, page = sample(before="january"), phone.page
    phone.visit("home", status=403)
    laptop.page.goto(reverse("owner-link", args=(access.owner_key(),)))
    invitation = link_to(campaign)
    laptop.visit("invite", campaign.pk)
    page.goto(invitation)
    phone.look()
    page.get_by_label("Your name").fill("Sam")
    page.get_by_role("button", name="Come aboard").click()
    page.get_by_role("link", name="Go to the lobby").click()
    page.locator("#seat-1").get_by_role("button", name="Sit here").click()
    page.get_by_text("Sam (you)").wait_for()
    phone.look()
    phone.visit("other-device", campaign.pk)
    laptop.page.goto("about:blank")
    laptop.page.context.clear_cookies()
    laptop.visit("move-here", devices.token_for(campaign.members.get()))
    starting.start_game(campaign, ("Alex", "Sam"), prologue=False)
    campaign.seated_game = campaign.head.game
    campaign.save()
    answer_until(campaign, lambda view: view.actions)
    phone.visit("seats", campaign.pk)
    phone.dialog("[data-opens^=pass]")
    page.goto(reverse("table", args=(campaign.pk,)))
    page.locator("dialog[open]").wait_for()
    phone.look("what was missed")
    page.keyboard.press("Escape")
    page.locator("#chat-toggle").click()
    page.locator("#chat-text").fill("Ahoy")
    page.keyboard.press("Enter")
    page.locator("#chat-lines").get_by_text("Ahoy").wait_for()
    phone.look("chat")


@shows("first-account sign-in sign-up recover account")
def accounts(phone, settings, **_):
    settings.LAN = settings.HOSTED = settings.OPEN_SIGN_UP = True
    phone.page.goto(first.link())
    phone.look()
    account, page = User.objects.create_user("noor", password="a long sea voyage"), phone.page
    page.goto(recovery.link_for(account))
    phone.look()
    for name in ("sign-up", "sign-in"):
        phone.visit(name)
    page.locator("[name=username]").fill("noor")
    page.locator("[name=password]").fill("a long sea voyage")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    phone.visit("account")


@shows("copies restore-copy")
def automatic_copies(phone, **_):
    writer.create("Thursdays")
    copy = copies.make(copies.BEFORE_RESTORE)
    phone.visit("copies")
    phone.visit("restore-copy", copy.name)
    copy.path.unlink()
