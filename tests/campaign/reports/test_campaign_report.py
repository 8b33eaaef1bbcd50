import html
import re
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags
from PIL import Image
from pypdf import PdfReader

from campaign import starting
from campaign.models.campaign import NAME_LENGTH, TITLE_LENGTH
from campaign.reports import KINDS
from campaign.sample import add_sample
from campaign.timeline import reader, writer
from campaign.wording import term_name
from rules.season2.catalogue import PLACES
from rules.season2.hooks import FEATURES, Feature

pytestmark = pytest.mark.django_db
REPORT = KINDS["campaign"]


def printed(campaign):
    return PdfReader(BytesIO(REPORT.pdf(campaign)))


def text_of(page):
    return " ".join(page.extract_text().split())


def words_of(campaign):
    markup = re.sub(r"<style>.*?</style>", "", REPORT.html(campaign))
    return " ".join(html.unescape(strip_tags(markup.replace("<", " <"))).split())


def test_the_report_has_its_parts_with_bookmarks_page_numbers_and_its_own_fonts(caplog):
    campaign = starting.try_the_prologue()
    jpeg = BytesIO()
    Image.new("RGB", (40, 40), "teal").save(jpeg, "JPEG")
    campaign.characters.filter(key="c1").update(photo=campaign.photos.create(jpeg=jpeg.getvalue()))

    document = printed(campaign)

    assert [r.getMessage() for r in caplog.records if r.name == "weasyprint"] == []
    chapters = [item.title for item in document.outline if not isinstance(item, list)]
    assert chapters == ["First voyage", "Map", "Calendar", "Characters", "Cities"]
    title, chart, *rest = document.pages
    assert [round(n) for n in title.mediabox[2:]] == [595, 842]  # A4, in points
    assert [round(n) for n in chart.mediabox[2:]] == [842, 595]
    assert "Under way: Prologue" in text_of(title)
    assert [image.image.size for image in title.images] == [(40, 40)]
    assert "Sea lane" in text_of(chart)
    assert f"{len(document.pages)} / {len(document.pages)}" in text_of(rest[-1])
    body = " ".join(map(text_of, rest))
    for expected in ("Ines", "aged 44", "Northlight", "São Paulo", "Recon site"):
        assert expected in body
    fonts = [font["/BaseFont"] for font in rest[0]["/Resources"]["/Font"].values()]
    assert any("Alegreya" in font for font in fonts)


def test_the_longest_names_and_the_score_fit_the_title_page_and_the_map_its_own():
    campaign = add_sample()
    campaign.name = "W" * TITLE_LENGTH
    campaign.locations.exclude(name="").update(name="W" * NAME_LENGTH)
    campaign.characters.update(name="W" * NAME_LENGTH)

    document = printed(campaign)

    chapters = [item for item in document.outline if not isinstance(item, list)]
    assert [document.get_destination_page_number(item) for item in chapters[:3]] == [0, 1, 2]
    for expected in ("The year is over", "Final score", "Printed on"):
        assert expected in text_of(document.pages[0])


def test_an_unopened_box_has_a_report_that_says_what_is_to_come():
    words = words_of(writer.create("New"))
    assert "Next game: January" in words
    assert "Rationing 4 Grid cities 9 Grid population 36" in words
    assert "No game has been played yet" in words
    assert "No character has been created yet" in words


def test_the_calendar_names_each_games_date_crew_and_result():
    campaign = add_sample(before="february")
    campaign.games.update(date="2026-01-09", players=["Ada", "", "Bo", "Cy"])
    campaign.characters.update(name="Pip")
    words = words_of(campaign)
    assert "Prologue 9 Jan 2026 Pip (Ada) , Pip, Pip (Bo) 4 9 Won" in words
    assert "Games won 1 Games lost 0" in words  # the prologue does not count


def test_names_stay_text():
    campaign = starting.try_the_prologue()
    name = '<img src="x">&amp;'
    campaign.name = name
    campaign.locations.exclude(name="").update(name=name)
    campaign.characters.update(name=name)
    campaign.games.update(players=[name, name])

    markup = REPORT.html(campaign, preview=True)
    assert 'src="x"' not in markup
    assert f"<h1>{html.escape(name)}</h1>" in markup


@pytest.mark.parametrize("before", ["january", "april"])
def test_nothing_sealed_is_printed(before):
    campaign = add_sample(before=before)
    world = reader.world_of(campaign)
    kinds = ("job", "ability", "scar", "marker", "piece", "lab", "building", "objective")
    sealed = {place.name for id, place in PLACES.items() if id not in world.population}
    sealed |= {term.name for term in FEATURES.values() if term.kind in kinds}
    sealed -= {term_name(id) for id in world.known}
    marks = {mark for _place, mark in world.in_force.gather(Feature.marks, world)}
    sealed -= {term_name(mark) for mark in marks}
    assert len(sealed) > 40

    words = words_of(campaign)
    assert [name for name in sealed if re.search(rf"\b{re.escape(name)}\b", words)] == []
    assert campaign.secret not in REPORT.html(campaign)
    if before == "january":
        assert not re.search("Red cit|Supply line|Final score", words)


def test_a_longer_campaign_takes_no_more_queries():
    counts = []
    for campaign in (add_sample(before="january"), add_sample(before="march")):
        with CaptureQueriesContext(connection) as queries:
            REPORT.html(campaign)
        counts.append(len(queries))
    assert counts[0] == counts[1]
