"""A newcomer's first evenings, by clicking: a crew, the prologue, January, and the report."""

from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from campaign.models import Campaign
from rules import season2
from tests.journeys.clicking import Clicker, deal_as_recorded, sample_recording

HAVENS = {"haven-north": "Kittiwake", "haven-strait": "Tern", "haven-equator": "Petrel"}
NAMES = ["Ada", "Bram", "Cleo", "Dev", "Élodie"]


def a_photo():
    picture = BytesIO()
    Image.new("RGB", (900, 600), "teal").save(picture, "JPEG")
    return {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": picture.getvalue()}


def create_crew(page, commands):
    for name, command in zip(NAMES, commands, strict=True):
        page.locator(f"[name=job][value={command.job}]").check()
        page.locator(f"[name=home][value={command.home}]").check()
        page.get_by_label("Name", exact=True).fill(name)
        page.get_by_label("Age").fill("33")
        if name == "Ada":
            page.locator("[type=file]").set_input_files(a_photo())
        page.locator(".onward button").click()


def start(page, players):
    page.locator(f"[name=seats][value='{players}']").check()
    page.get_by_label("Player 1").fill("Alex")
    page.locator("form.seating button.primary").click()


@pytest.mark.sweep
def test_from_an_empty_site_to_a_printed_january(page, monkeypatch):
    moves = sample_recording().moves
    deal_as_recorded(monkeypatch, moves)
    starts = [at for at, move in enumerate(moves) if isinstance(move.input, season2.StartGame)]

    page.goto("/")
    page.get_by_role("link", name="Start a campaign").click()
    page.get_by_label("Name of the campaign").fill("Thursdays")
    for haven, name in HAVENS.items():
        page.locator(f"[name={haven}]").fill(name)
    page.get_by_role("button", name="Next: the crew").click()
    create_crew(page, [move.input for move in moves[: starts[0]]])
    campaign = Campaign.objects.get()
    player = Clicker(page, campaign)

    for first, following in pairwise(starts[:3]):
        page.locator(".panel.featured a.button.large").click()
        start(page, moves[first].input.players)
        for at, move in enumerate(moves[first + 1 : following]):
            if at == 10:  # closing the browser loses nothing
                page.goto("/")
                page.get_by_role("link", name="Continue").click()
            if player.view.prompt:
                player.follow(move.input)

    # January was won: a month on, rationing down by 2, and one city more by the recon.
    expect(page.get_by_role("heading", level=1)).to_contain_text("February")
    campaign.refresh_from_db()
    assert (campaign.month, campaign.attempt, campaign.rationing) == ("february", 1, 2)
    assert [(game.month, game.won) for game in campaign.games.all()] == [
        ("prologue", True),
        ("january", True),
    ]
    assert campaign.openings.filter(key__startswith="card-").count() == 11
    assert campaign.locations.get(key="washington").population > 3  # it had a centre
    assert campaign.characters.get(name="Ada").photo is not None

    for tab, shown in (
        ("Map", "Kittiwake"),
        ("Characters", "Élodie"),
        ("Calendar", "Alex"),
        ("Cities", "Washington"),
        ("Cards", "Produce Supplies"),
        ("History", "January"),
    ):
        page.get_by_role("navigation", name="Campaign").get_by_role("link", name=tab).click()
        expect(page.locator("main")).to_contain_text(shown)

    page.get_by_role("link", name="Print").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="PDF").first.click()
    text = " ".join(each.extract_text() for each in PdfReader(download.value.path()).pages)
    for printed in ("Thursdays", "January", "Élodie", "Kittiwake", "Washington"):
        assert printed in text
