"""Files in, by upload and by command, and the calendar out."""

import json
import re
from html import unescape
from io import StringIO
from urllib.parse import unquote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from campaign import backups, imports
from campaign.models import Campaign
from campaign.season2.catch_up import storing
from tests.campaign.imports.logs import bg_stats, stats_play
from tests.campaign.season2.browsing.visiting import PAGES, Page, url, visit

pytestmark = pytest.mark.django_db

NAMES = {"name": "Ours", "haven-north": "A", "haven-strait": "B", "haven-equator": "C"}
LOG = """Date,Result,Players,Notes
2025-01-20,Lost,"Ida/Tern, Bo",
2025-01-27,Won,Ida/Tern,So close
2025-02-03,Lost,,
"""
GAP = "Month,Result,Snacks\nJanuary,Won,tea\nMarch,Lost,\n"
AMBIGUOUS = "Date,Result\n03/04/2024,Won\n"


@pytest.fixture
def bring_in(tmp_path):
    def run(content, *flags):
        path = tmp_path / "Our log.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        made = command("import_campaign", str(path), *flags)
        return command("show_campaign", str(made["id"])) | made

    return run


def command(*arguments):
    out = StringIO()
    call_command(*arguments, "--json", stdout=out)
    return json.loads(out.getvalue())


def columns(shown, *names):
    return [tuple(row[name] for name in names) for row in shown["calendar"]]


def test_a_play_log_becomes_a_calendar(bring_in):
    shown = bring_in(LOG, "--prologues", "1")
    assert (shown["month"], shown["attempt"], shown["rationing"]) == ("february", 2, 4)
    assert columns(shown, "month", "rationing", "date", "won") == [
        ("prologue", 4, "2025-01-20", False),
        ("january", 4, "2025-01-27", True),
        ("february", 2, "2025-02-03", False),
    ]
    assert shown["calendar"][0]["players"] == [
        {"player": "Ida", "character": "Tern"},
        {"player": "Bo", "character": None},
    ]
    assert (shown["name"], shown["warnings"]) == ("Our log", [])
    assert "taken as January" in bring_in(LOG)["warnings"][0]


def test_an_unknown_result_is_not_a_loss(bring_in, client):
    shown = bring_in("Date,Result\n2025-01-20,Won\n2025-01-27,?\n", "--prologues=0")
    assert columns(shown, "month", "won") == [("january", True), ("february", None)]
    assert (shown["month"], shown["attempt"]) == ("february", 1)
    campaign = Campaign.objects.get()
    form = visit(client, "catch-up-calendar", campaign).values | {"result": "won"}
    client.post(url("catch-up-calendar", campaign), form)
    assert columns(command("show_campaign", str(campaign.pk)), "date", "won")[1] == (
        "2025-01-27",
        True,
    )


@pytest.mark.parametrize(
    ("content", "flags", "named"),
    [
        (AMBIGUOUS, (), "--date-order day-first"),
        (LOG, ("--prologues", "4"), "from 0 to 3"),
        (LOG, ("--prologues", "some"), "--prologues: That has to be a whole number"),
        (LOG, ("--games", "3-1"), "--games: Give"),
        (LOG, ("--results", "won"), "--results: Give"),
        (LOG, ("--results", "9=won"), "numbers 1 to 3"),
        (LOG, ("--missing", "2"), "--missing: Give"),
        (LOG, ("--columns", "D=snacks"), "--columns: Give"),
        (LOG, ("--skip", "C-3"), "--skip: Name"),
        (GAP, (), "--missing 2=lost.won .February was lost, then won. or .* --games 1 .Stop"),
        ("", (), "empty"),
    ],
)
def test_a_refusal_names_the_way_out_and_stores_nothing(bring_in, content, flags, named):
    with pytest.raises(CommandError, match=named):
        bring_in(content, *flags)
    assert not Campaign.objects.exists()


def test_the_options_settle_what_is_open(bring_in):
    assert columns(bring_in(AMBIGUOUS, "--date-order=month-first"), "date") == [("2024-03-04",)]
    assert columns(bring_in(LOG, "--games=2-3"), "won") == [(True,), (False,)]
    gap = "Result\n?\nWon\n"
    assert columns(bring_in(gap, "--results=1=lost"), "attempt") == [(1,), (2,)]


def test_an_imported_campaign_shows_and_survives_a_backup(bring_in, client):
    shown = bring_in(LOG)
    campaign = Campaign.objects.get()
    assert all(visit(client, name, campaign).text for name in PAGES)
    copy = bring_in(backups.export(campaign))
    assert copy["id"] != shown["id"]
    assert copy["calendar"] == shown["calendar"]


def upload(*contents):
    return [SimpleUploadedFile("file", content) for content in contents]


def test_a_backup_that_is_sent_twice_is_restored_once(client):
    data = backups.export(storing.begin("Ours"))
    Campaign.objects.update(secret="another")
    form = Page(client.get("/import/")).values
    replies = {client.post("/import/", form | {"files": upload(data)}).url for _tap in range(2)}
    assert (len(replies), Campaign.objects.count()) == (1, 2)
    mixed = client.post("/import/", {"files": upload(data, LOG.encode())})
    assert "by itself" in Page(mixed).text


def test_what_cannot_be_read_stays_in_its_box(client):
    page = Page(client.post("/import/", {"pasted": 'Date,Result\n2025-01-20,"Drawn'}))
    assert "Row 2" in page.text
    assert '2025-01-20,"Drawn' in page.text
    assert "Either choose a file" in Page(client.post("/import/", {})).text


def test_the_preview_asks_and_then_leads_into_the_catch_up(client):
    address = client.post("/import/", {"files": upload(AMBIGUOUS.encode())}).url
    address += re.search(r'href="(\?date_order=day-first)"', Page(client.get(address)).html)[1]
    assert "3 Apr 2024 Won Next comes February" in Page(client.get(address)).text
    address += "&prologues=1"
    preview = Page(client.get(address))
    assert "Next comes January" in preview.text
    assert not Campaign.objects.exists()
    replies = {client.post(address, preview.values | NAMES).url for _tap in range(2)}
    campaign = Campaign.objects.get()
    assert replies == {url("catch-up-opened", campaign)}
    assert campaign.games.get().month == "prologue"


def test_a_log_fills_the_calendar_of_a_catch_up_under_way(client):
    campaign = storing.begin("Ours")
    client.post(client.post(f"/import/?into={campaign.pk}", {"pasted": LOG}).url)
    assert Campaign.objects.get().games.count() == 3


def test_the_calendar_goes_out_as_it_came_in(bring_in, client):
    bring_in(LOG, "--prologues=1")
    campaign = Campaign.objects.get()
    saved = client.get(url("calendar-csv", campaign)).content
    assert imports.read([saved]).rows == imports.read([LOG.encode()], prologues=1).rows
    links = re.findall(r'href="bgstats:[^"=]*=([^"]*)"', visit(client, "calendar", campaign).html)
    plays = [json.loads(unquote(unescape(link))) for link in links]
    assert [play["board"] for play in plays] == ["Prologue", "January", "February"]
    assert len({play["sourcePlayId"] for play in plays}) == 3


def test_an_undated_game_is_sent_with_the_date_of_the_one_before(bring_in, client):
    bring_in("Date,Result\n2025-01-20,Won\n,Lost\n")
    html = visit(client, "calendar", Campaign.objects.get()).html
    assert unquote(html).count('"playDate":"2025-01-20 12:00:00"') == 2


def test_the_command_fills_a_gap_and_lists_what_it_passed_over(bring_in):
    shown = bring_in(GAP, "--missing=2=lost+won")
    assert columns(shown, "won") == [(True,), (False,), (True,), (False,)]
    assert "Passed over: Column C “Snacks”: Not read. It holds “tea”." in shown["warnings"]
    shown = bring_in(GAP, "--skip=a3", "--columns=c=notes", "--order=rows", "--ignore-months=1")
    assert columns(shown, "month") == [("january",), ("february",)]


def test_every_button_of_a_question_leads_to_a_calendar(client):
    address = client.post("/import/", {"pasted": GAP}).url
    question = Page(client.get(address + "?year=soon"))
    assert "Passed over Column C “Snacks”" in question.text
    links = re.findall(r'class="button" href="(\?[^"]*)"', question.html)
    pages = [Page(client.get(address + unescape(link))).text for link in links]
    assert [re.search(r"(\d) games? w\w+ read", page)[1] for page in pages] == list("34412")


def test_the_previews_controls_add_to_earlier_answers(client):
    address = client.post("/import/", {"pasted": "Result,Size\n?,9\n?,10\nWon,11"}).url
    assert 'name="results-2"' in client.get(address).text
    query = "?results=1=lost&results-2=2=none&columns-A=&columns-B=B=cities"
    assert "11 grid cities Won Next comes February" in Page(client.get(address + query)).text


def test_changing_a_column_drops_the_answers_that_go_by_a_games_number(client):
    address = client.post("/import/", {"pasted": "Result,Size\n?,9\nWon,11"}).url
    page = client.get(address + "?results=1=lost&prologues=0").text
    form = page.partition("How the columns were read")[2].partition("</form>")[0]
    assert re.findall(r'type="hidden" name="(\w+)"', form) == ["prologues"]


def test_a_log_that_has_gone_on_is_only_partly_here(client, bring_in):
    bring_in(LOG)
    longer = LOG + "2025-02-10,Won,,\n"
    page = Page(client.post("/import/", {"pasted": longer}, follow=True))
    assert "“Our log” already has the earlier of these games" in page.text
    assert "earlier games are already here in “Our log”" in bring_in(longer)["warnings"][-1]
    assert "Now it is here twice" in bring_in(longer)["warnings"][-1]


@pytest.mark.parametrize(("count", "said"), [(200, "1 game was read"), (201, "at most 200 files")])
def test_as_many_files_as_the_manual_allows(client, count, said):
    files = [bg_stats(stats_play(1, True, uuid="a")) + b" " * n for n in range(count)]
    assert said in Page(client.post("/import/", {"files": upload(*files)}, follow=True)).text


def test_a_backup_that_is_already_here_can_be_opened_or_copied(client, bring_in):
    original = storing.begin("Ours")
    data = backups.export(original)
    address = client.post("/import/", {"files": upload(data)}).url
    assert f'href="{original.get_absolute_url()}">Open “Ours”' in client.get(address).text
    assert Campaign.objects.count() == 1
    assert len({client.post(address).url for _tap in range(2)}) == 1
    assert "already here as “Ours”" in bring_in(data)["warnings"][0]
    storing.begin("ours  (2)")
    names = re.findall(r'<h2><a href="[^"]*">([^<]*)', client.get("/").text)
    assert sorted(names) == ["Ours", "Ours (3)", "Ours (4)", "ours  (2)"]


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (LOG, LOG, True),
        (LOG, LOG + "2025-02-10,Won,,\n", True),
        (LOG, LOG.replace("2025", "2026"), False),
        ("Result\nW\nL", "Ergebnis\nG\nV", True),
        ("Result\nW\nL", "Result\nW", False),
    ],
)
def test_a_log_that_is_already_here_says_so(client, bring_in, first, second, same):
    bring_in(first)
    preview = Page(client.post("/import/", {"pasted": second}, follow=True))
    assert ("Open “Our log”" in preview.text) == same
    assert ("already here" in " ".join(bring_in(second)["warnings"])) == same
    assert Campaign.objects.count() == 2
