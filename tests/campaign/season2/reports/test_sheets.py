"""The sheets leave nothing out without saying so."""

import pytest

from campaign.timeline import writer
from tests.campaign.season2.browsing.visiting import lose_a_game
from tests.campaign.season2.reports.reading import printed, text_of, words_of
from tests.campaign.timeline.playing import with_crew
from tests.samples import sample

pytestmark = pytest.mark.django_db


def test_the_box_sheet_prints_its_notes_whole_and_counts_the_others():
    campaign = sample(before="february")
    campaign.notes.all().delete()
    subjects = (("campaign", ""), ("month", "february"), ("game", "2"), ("game", "9"))
    for n, (about, subject) in enumerate(subjects):
        campaign.notes.create(about=about, subject=subject, text=f"{'Bring tea. ' * 60}End{n}")
    campaign.notes.create(about="character", subject="c1", text="Elsewhere")

    text = " ".join(map(text_of, printed(campaign, "box").pages))

    assert [f"End{n}" in text for n in range(4)] == [True] * 4
    assert "1 note on something else is in the chronicle." in text
    assert "End2" in words_of(campaign, "game")


def test_the_cover_counts_the_players_that_it_has_no_room_for():
    campaign = writer.create("Club")
    names = [f"Guest{n}" for n in range(15)]
    campaign.games.create(number=1, month="january", played="entered", players=names)
    words = words_of(campaign)
    assert "Guest11 · and 3 more" in words
    assert "Guest14" in words


def test_the_set_up_sheet_says_first_that_the_box_is_behind():
    campaign = with_crew()
    lose_a_game(campaign)
    assert "First make" not in words_of(campaign, "set-up")
    campaign.has_box = True
    words = words_of(campaign, "set-up")
    assert words.index("First make") < words.index("Prepare the board")
