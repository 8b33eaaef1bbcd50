"""What a group takes away and brings in: the chronicle, sheets, a backup, a calendar, in German."""

from io import BytesIO
from unittest.mock import Mock

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect
from pypdf import PdfReader

from campaign.backups.automatic import recovery
from campaign.models import Campaign
from campaign.server.integrity import Fault, checker
from tests.campaign.backups.keeping import jpeg
from tests.campaign.season2.browsing.visiting import url
from tests.campaign.season2.reports.reading import text_of
from tests.journeys.conftest import PHONE
from tests.journeys.test_table_night import HAVENS, button, fits, link
from tests.samples import sample

A4, LETTER = [595, 842], [612, 792]
CALENDAR = (
    ("Month", "Date", "Result", "Players", "Notes"),
    ("January", "03/02/2024", "Lost", "Zoë/Ada", "=1+1"),
    ("January", "04/03/2024", "Won", "Zoë/Ada", ""),
    ("February", "05/04/2024", "Won", "Sam/Bram", ""),
)


def downloaded(page, target):
    with page.expect_download() as download:
        target.click()
    return download.value.path().read_bytes()


def printed(page, target):
    document = PdfReader(BytesIO(downloaded(page, target)))
    page.go_back()  # from the progress page
    size = sorted(round(side) for side in document.pages[0].mediabox.upper_right)
    return document, " ".join(map(text_of, document.pages)), size


def panel(page, heading):
    return page.locator(".panel", has=page.get_by_role("heading", name=heading, exact=True))


def choose(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator("[type=file]").set_input_files(file)


def bring_in(page, name, data):
    page.goto("/")
    page.locator("a[href='/import/']").click()
    choose(page, name, data)
    button(page, "Read it").click()


def add_a_note_with_a_photo(page, campaign):
    page.goto(url("new-note", campaign))
    page.get_by_label("Note", exact=True).fill("Ольга brought biscuits.")
    choose(page, "table.jpg", jpeg())
    button(page, "Save").click()
    expect(page.locator(".slip img")).to_be_visible()


def test_a_picture_goes_to_the_share_sheet_or_is_saved(page):
    page.goto(url("game-log", sample(before="february"), 2))
    link(page, "Send a picture").click()
    expect(page.get_by_role("img", name="January")).to_be_visible(timeout=20_000)
    expect(button(page, "Share")).to_be_hidden()  # this browser has no share sheet
    safe = downloaded(page, button(page, "Download"))
    assert safe.startswith(b"\x89PNG")

    page.evaluate("""() => {
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => { window.sent = [files[0].name, files[0].size]; };
    }""")
    page.get_by_label("Show spoilers").check()
    button(page, "Share").click()
    name, size = page.evaluate("window.sent")
    assert (name, size != len(safe)) == ("sample-campaign-january.png", True)

    for picture, spoils in (("year", False), ("map", True), ("2", False)):
        page.get_by_label("Picture", exact=True).select_option(picture)
        expect(page.get_by_label("Show spoilers")).to_be_checked(checked=spoils)
        expect(page.get_by_text("Send it only to people")).to_be_visible(visible=spoils)
    expect(page.get_by_role("img", name="January")).to_be_visible(timeout=20_000)


@pytest.mark.sweep
def test_the_chronicle_and_a_sheet_in_two_languages(page, open_device):
    campaign = sample(before="february")
    add_a_note_with_a_photo(page, campaign)
    link(page, "Print").click()
    book, text, size = printed(page, button(panel(page, "Chronicle"), "PDF"))
    assert size == A4
    assert {"The crew", "January"} <= {
        each.title for each in book.outline if hasattr(each, "title")
    }
    assert "Ольга brought biscuits." in text
    assert (96, 64) in [image.image.size for each in book.pages for image in each.images]

    page.get_by_label("Who will read it?").select_option("february")
    page.get_by_role("button", name="Letter").click()  # which must not forget the reader
    _book, text, size = printed(page, page.locator("main .primary"))
    assert (size, "reached February" in text, "biscuits" in text) == (LETTER, True, False)

    sheet, text, size = printed(page, link(panel(page, "Where we left off"), "PDF"))
    assert (len(sheet.pages), size) == (1, LETTER)
    assert "Next game: February · Rationing 2" in text  # January was won

    page.get_by_label("Who will read it?").select_option("february")
    button(panel(page, "Chronicle"), "Preview and print").click()
    expect(page.locator("main")).to_contain_text("January")
    expect(page.locator("main")).not_to_contain_text("biscuits")

    phone = open_device(**PHONE)
    phone.goto(url("reports", campaign))
    button(phone, "Deutsch").click()
    fits(phone)
    _book, text, _size = printed(phone, button(panel(phone, "Chronik"), "PDF"))
    letters = text.replace(" ", "").casefold()  # some headings are spaced capitals
    for german, english in (("rationierung", "rationing"), ("kairo", "cairo"), ("raster", "grid")):
        assert (german in letters, english in letters) == (True, False), german
    link(page, "Back").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Print")  # language is per person


def test_a_backup_comes_back_equal_and_a_deleted_campaign_comes_back(page):
    campaign = sample(before="february")
    add_a_note_with_a_photo(page, campaign)
    link(page, "Settings").click()
    backup = downloaded(page, link(page, "Download a backup"))

    bring_in(page, "ours.zip", backup[:-100])
    expect(page.get_by_role("alert").first).to_be_visible()
    assert Campaign.objects.count() == 1
    bring_in(page, "ours.zip", backup)
    expect(link(page, "Open “Sample campaign”")).to_be_visible()
    button(page, "Bring it in as a copy").click()
    expect(page.get_by_text("The backup is here, as a campaign of its own.")).to_be_visible()
    link(page, "Settings").click()
    assert not page.url.endswith(url("settings", campaign))
    assert downloaded(page, link(page, "Download a backup")) == backup

    link(page, "Delete this campaign").click()
    button(page, "Delete it").click()
    expect(page.locator("#deleted li")).to_have_count(1)
    button(page, "Bring it back").click()
    expect(page.get_by_text("is back, as you left it")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("February")


def test_a_spreadsheet_leads_into_catching_up_and_goes_out_as_csv(phone):
    workbook, file = Workbook(), BytesIO()
    for row in CALENDAR:
        workbook.active.append(row)
    workbook.active["E2"].data_type = "s"  # typed as text, though it looks like a formula
    workbook.save(file)
    bring_in(phone, "no extension", file.getvalue())
    expect(phone.get_by_text("Something has to be settled first.")).to_be_visible()
    phone.locator("a[href*='day-first']").click()
    # From 4: up 2 for the loss, and down 2 for each win.
    expect(phone.get_by_text("Next comes March, at rationing level 2.")).to_be_visible()
    fits(phone)
    assert not Campaign.objects.exists()

    phone.get_by_label("Name of the campaign").fill("Thursdays")
    for haven, name in HAVENS.items():
        phone.locator(f"[name={haven}]").fill(name)
    button(phone, "Use this calendar").click()
    expect(button(phone, "Work out the rest")).to_be_visible()

    phone.goto(url("calendar", Campaign.objects.get()))
    fits(phone)
    expect(phone.locator("a[href*='bgstatsapp.com']")).to_have_count(3)
    csv = downloaded(phone, link(phone, "Download as CSV")).decode("utf-8-sig")
    for cell in ("2024-02-03", "2024-04-05", "Zoë", "'=1+1"):
        assert cell in csv


def test_the_button_on_a_damaged_database_works(page, faults, monkeypatch):
    def recover(_copy):
        checker.reset()
        return Mock(sentences=list)

    monkeypatch.setattr(checker, "fault", Fault.DAMAGED)
    monkeypatch.setattr(recovery, "recover", recover)
    assert page.goto("/").status == 503
    page.locator("form[action$='?recover'] button").click()
    expect(page.locator("main")).to_contain_text("works again")
    faults.clear()
