import html
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from campaign.season2 import starting
from campaign.season2.reports.kinds import KINDS
from campaign.timeline import writer
from tests.campaign.season2.reports import reading
from tests.campaign.season2.reports.reading import text_of
from tests.samples import sample

pytestmark = pytest.mark.django_db


def printed(campaign):
    return reading.printed(campaign, "campaign")


def words_of(campaign):
    return reading.words_of(campaign, "campaign")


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
    assert [image.image.size for image in title.images] == [(40, 40), (1920, 1200)]  # and map
    assert "Sea lane" in text_of(chart)
    assert f"{len(document.pages)} / {len(document.pages)}" in text_of(rest[-1])
    body = " ".join(map(text_of, rest))
    for expected in ("Ines", "aged 44", "Northlight", "São Paulo", "Recon site"):
        assert expected in body
    fonts = [font["/BaseFont"] for font in rest[0]["/Resources"]["/Font"].values()]
    assert any("Alegreya" in font for font in fonts)


def test_an_unopened_box_has_a_report_that_says_what_is_to_come():
    words = words_of(writer.create("New"))
    assert "Next game: January" in words
    assert "Rationing 4 Grid cities 9 Grid population 36" in words
    assert "No game has been played yet" in words
    assert "No character has been created yet" in words


def test_the_calendar_names_each_games_date_crew_and_result():
    campaign = sample(before="february")
    campaign.games.update(date="2026-01-09", players=["Ada", "", "Bo", "Cy"])
    campaign.characters.update(name="Pip")
    words = words_of(campaign)
    assert "Prologue 9 Jan 2026 Pip (Ada) , Pip, Pip (Bo) , Cy 4 9 Won" in words
    assert "Games won 1 Games lost 0" in words  # the prologue does not count


@pytest.mark.parametrize("kind", KINDS)
def test_names_stay_text(kind):
    campaign = starting.try_the_prologue()
    name = '<img src="x">&amp;'
    campaign.name = name
    campaign.locations.exclude(name="").update(name=name)
    campaign.characters.update(name=name)
    campaign.games.update(players=[name, name])
    campaign.notes.create(about="campaign", text=name, author=name)

    markup = KINDS[kind].html(campaign, preview=True)
    assert 'src="x"' not in markup
    assert html.escape(name) in markup


def test_a_further_game_takes_one_query_in_each_report_that_tells_stories():
    counts = []
    for campaign in (sample(before="january"), sample(before="february")):
        KINDS["chronicle"].html(campaign)  # the first print stores the games' curves
        with CaptureQueriesContext(connection) as queries:
            for kind in KINDS.values():
                kind.html(campaign)
        counts.append(len(queries))
    assert counts[1] - counts[0] == len(["chronicle", "game"])
