"""The sheet for a night with no device."""

import re
from html import unescape

import pytest
from django.utils import translation

from campaign.models import Box
from campaign.models.campaign import NAME_LENGTH, TITLE_LENGTH
from campaign.season2.reports.kinds import KINDS
from campaign.season2.storage import snapshots
from rules.season2 import YEAR
from rules.season2.records.markings import markings
from tests.campaign.legacy.test_no_spoilers import sealed_names, spoilers_in
from tests.campaign.season2.browsing.visiting import url, visit
from tests.campaign.season2.record.group import Group, caught_up
from tests.campaign.season2.reports.legacy.test_unknown import imported
from tests.campaign.season2.reports.reading import printed, text_of, words_of
from tests.samples import sample

pytestmark = pytest.mark.django_db


def back_of(campaign):
    return words_of(campaign, "night").partition("Game over")[2]


def in_order(text, phrases):
    at = 0
    for phrase in phrases:
        assert phrase in text[at:], phrase
        at = text.index(phrase, at) + len(phrase)
    return len(phrases)


def test_the_back_asks_what_game_over_asks_in_the_same_order(client):
    group = Group(client, caught_up(4))
    group.begin_at_the_table()
    html = client.get(url("tracker-close", group.campaign)).text
    html = html[html.index("<main") : html.index("</main>")]
    html = re.sub(r"<svg.*?</svg>|<h2 class=.eyebrow.*?</form>", "", html, flags=re.DOTALL)
    asked = re.findall(
        r"<(?:h2|legend|summary)[^>]*>([^<]+)"
        r'|class="record-name">([^<]+)'
        r'|class="tile"\s+href="[^"]*">\s*<span>([^<]+)'
        r'|name="(?:ending|objectives)"[^>]*>\s*(?:<span[^>]*>)?([^<]+)'
        r'|aria-label="Plague: ([^"]+)',
        html,
    )
    phrases = [unescape("".join(each)).strip() for each in asked]
    assert {"Searches", "Links", "We won", "What is on the board?", "Lima"} <= set(phrases)
    assert in_order(back_of(group.campaign), phrases) > 40


def test_no_guess_is_printed_as_a_box_that_is_used_or_unscratched():
    assert "Washington" not in back_of(imported(opened=False)).partition("How did it end?")[0]
    campaign = imported()
    html = KINDS["night"].html(campaign)
    assert "tick used" not in html
    assert "pip foil" not in html
    assert "Not entered yet" in words_of(campaign, "night")


def check_two_pages(campaign, languages=("de",), papers=("letter",)):
    campaign.name = "W" * TITLE_LENGTH
    campaign.locations.exclude(name="").update(name="W" * NAME_LENGTH)
    campaign.characters.update(name="W" * NAME_LENGTH)
    assert (
        spoilers_in(words_of(campaign, "night"), *sealed_names(snapshots.world_of(campaign))) == []
    )
    for language in languages:
        for paper in papers:
            with translation.override(language):
                _front, back = printed(campaign, "night", paper=paper).pages
                assert translation.gettext("What changed for good?") in text_of(back)


def test_december_fits_on_letter_in_german():
    """The longest words on the shortest paper, with nothing searched and nothing entered."""
    check_two_pages(caught_up(11, checked=False))


@pytest.mark.sweep
@pytest.mark.parametrize("month", YEAR)
def test_every_month_is_two_pages(month):
    check_two_pages(caught_up(YEAR.index(month), checked=False), ("en", "de"), ("a4", "letter"))


@pytest.mark.sweep
@pytest.mark.parametrize("month", ["june", "december"])
def test_so_is_a_played_year_whose_box_is_behind(month):
    played = sample(month)
    played.has_box = True
    Box.objects.filter(campaign=played).update(shows=markings(snapshots.world_after(played, 1)))
    check_two_pages(played, ("en", "de"), ("a4", "letter"))


def test_there_is_none_after_december(client):
    campaign = caught_up(12)
    assert "no game to set up" in words_of(campaign, "night")
    assert back_of(campaign) == ""
    assert "Night sheet" not in visit(client, "reports", campaign).text
