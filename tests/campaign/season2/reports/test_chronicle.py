import re
from io import BytesIO

import pytest
from PIL import Image

from campaign.reports.options import Options
from campaign.season2 import starting
from campaign.season2.reports import charts, inventory
from campaign.season2.reports.kinds import KINDS
from campaign.timeline import writer
from rules.season2.records import AddResults, Result, SetPopulations
from tests.campaign.season2.reports.reading import printed, text_of, words_of
from tests.samples import sample

pytestmark = pytest.mark.django_db


def add_photo(campaign):
    jpeg = BytesIO()
    Image.new("RGB", (60, 40), "teal").save(jpeg, "JPEG")
    return campaign.photos.create(jpeg=jpeg.getvalue())


def test_the_book_has_bookmarks_a_true_table_of_contents_and_fonts_for_any_name(caplog):
    campaign = sample(before="february")
    writer.play(campaign, AddResults((Result(won=False), Result(won=True))))
    scripts = "Ελένη Ольга 小龍 さくら 민준 שרה ليلى प्रिया สมชาย"
    campaign.notes.create(about="game", subject="2", text=scripts, photo=add_photo(campaign))

    book = printed(campaign)

    assert [r.getMessage() for r in caplog.records if r.name == "weasyprint"] == []
    chapters = {
        item.title: book.get_destination_page_number(item) + 1
        for item in book.outline
        if not isinstance(item, list)
    }
    assert list(chapters)[2:] == [
        *("Prologue", "January", "February", "The known world", "The crew"),
        *("Honours and records", "The year in figures", "What each game changed"),
    ]
    contents = text_of(book.pages[1])
    for title in list(chapters)[2:]:
        assert re.search(rf"{title}\D* {chapters[title]}\b", contents)
    assert "/StructTreeRoot" in book.root_object
    (story,) = (page for page in book.pages if "Ольга" in text_of(page))
    assert (60, 40) in [image.image.size for image in story.images]
    fonts = " ".join(font["/BaseFont"] for font in story["/Resources"]["/Font"].values())
    assert set(re.findall(r"\+(\w+)", fonts)) == {"Alegreya", "Haven"}


def test_a_correction_after_a_game_is_part_of_its_story():
    campaign = sample(before="february")
    assert "Lagos lost people" not in words_of(campaign, "game")
    writer.play(campaign, SetPopulations({"lagos": 1}))
    assert re.search(r"Lagos[^.]* lost people", words_of(campaign, "game"))


def test_entered_games_tell_only_what_is_known():
    campaign = writer.create("Paper")
    writer.play(campaign, AddResults((Result(won=False), Result(won=True, grid_cities=11))))
    words = words_of(campaign)
    assert "January · Lost A rough start Rationing 4 In January" in words
    assert "Won Our first victory Rationing 6 · 11 cities on the grid For our second try" in words
    assert "Rationing level 4 6 Jan" in words
    assert not re.search(r"turn \d|Cities on the grid|Population of the grid", words)


@pytest.mark.parametrize("kind", ["chronicle", "campaign", "game"])
def test_an_entered_game_with_no_result_is_not_under_way(kind):
    campaign = writer.create("Paper")
    campaign.games.create(number=1, month="january", attempt=1, rationing=4, played="entered")
    words = words_of(campaign, kind)
    assert "Unknown" in words
    assert "Under way" not in words


def imported_year(games):
    campaign = writer.create("Paper")
    writer.play(campaign, AddResults(tuple(Result(won=n % 3 > 0) for n in range(games))))
    campaign.games.update(players=["Ida", "Bo"], cast=[[0, "written:Tern"], [1, "written:Skua"]])
    return campaign


def test_a_play_logs_characters_get_their_story_and_its_comments_no_date():
    campaign = imported_year(3)
    campaign.notes.create(about="game", subject="1", text="Pizza was late.")
    words = words_of(campaign)
    assert "Tern sailed 3 times between January and February, and won 2 of those games." in words
    assert "Pizza was late. January, second attempt" in words
    assert "Tern" not in words_of(campaign, safe_for="june")


@pytest.mark.parametrize(
    "games", [6, *(pytest.param(n, marks=pytest.mark.sweep) for n in range(7, 19))]
)
def test_the_last_page_is_not_nearly_empty(games):
    page, heights = printed(imported_year(games)).pages[-1], []

    def note_height(text, matrix, at, *_font):
        if len(text.strip()) > 12:  # not the footer
            heights.append(at[5] * matrix[3] + matrix[5])

    page.extract_text(visitor_text=note_height)
    assert max(heights) - min(heights) > 0.15 * float(page.mediabox.height)


def test_a_charts_line_does_not_cross_a_gap():
    svg = charts.line_chart("", [("", True, n) for n in (4, 6, None, 2, 0)])
    line = re.search(r'class="line" d="([^"]*)"', svg)[1]
    assert re.findall("[ML]", line) == ["M", "L", "M", "L"]


def test_every_note_is_printed_once_and_none_in_a_safe_version():
    campaign = starting.try_the_prologue()
    subjects = [
        *(("campaign", ""), ("game", "1"), ("game", "9"), ("character", "c1")),
        *(("month", "june"), ("rule", "sail"), ("own", "Our title")),
    ]
    for n, (about, subject) in enumerate(subjects):
        campaign.notes.create(about=about, subject=subject, text=f"Secret{n}")
    campaign.characters.update(photo=add_photo(campaign))

    assert sorted(re.findall(r"Secret(\d)", words_of(campaign))) == list("0123456")
    safe = KINDS["chronicle"].html(campaign, Options(safe_for="december"))
    assert not re.search("Secret|Our title|/photos/", safe)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_can_be_made_of_an_unopened_box(kind):
    assert "Unopened" in words_of(writer.create("Unopened"), kind)


def test_the_set_up_sheet_has_the_rulebooks_numbers_and_reads_no_legacy_card():
    campaign = sample(before="january")
    revision = campaign.revision
    words = words_of(campaign, "set-up")
    assert "Legacy cards are due" in words
    # 48 cards, of which 8, 9 and 8 are dealt.
    assert "2 4 8 · 8 · 8 · 8 · 8 3 3 8 · 8 · 8 · 8 · 7 4 2 8 · 8 · 8 · 8 · 8" in words
    assert "Recon" not in words
    campaign.refresh_from_db()
    assert campaign.revision == revision


def test_what_happened_twice_is_told_once():
    told = inventory.run_together(["Ada sailed.", "Bram stayed.", "Ada sailed."])
    assert told == "Ada sailed (×2). Bram stayed."
