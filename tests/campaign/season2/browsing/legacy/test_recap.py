"""“Previously”, at the top of the overview."""

from datetime import date, timedelta

import pytest
from django.utils import timezone, translation

from campaign.season2 import starting
from campaign.season2.browsing.recap import ago
from rules.season2.catalogue import Link
from rules.season2.records import SetLink, Tick
from tests.campaign.season2.browsing.visiting import lose_a_game, play_until, visit
from tests.campaign.season2.record.group import Group, caught_up
from tests.campaign.season2.reports.legacy.test_unknown import imported

pytestmark = pytest.mark.django_db


def previously(client, campaign):
    page = visit(client, "overview", campaign)
    assert page.html.partition("</main>")[0].count("button primary") == 1
    return page.text.partition("Previously")[2].partition("The year so far")[0]


@pytest.mark.parametrize(
    ("days", "english", "german"),
    [
        (-1, "", ""),
        (0, "today", "heute"),
        (1, "yesterday", "gestern"),
        (13, "13 days ago", "vor 13 Tagen"),
        (14, "2 weeks ago", "vor 2 Wochen"),
        (122, "4 months ago", "vor 4 Monaten"),
        (730, "2 years ago", "vor 2 Jahren"),
    ],
)
def test_how_long_ago(days, english, german):
    today = date(2026, 6, 1)
    assert ago(today - timedelta(days), today) == english
    with translation.override("de"):
        assert ago(today - timedelta(days), today) == german


def test_a_new_box_and_its_prologue_have_little_to_tell(client, crewed):
    text = previously(client, crewed)
    assert text.startswith(" No game is in the log yet.")
    assert "Recons" not in text
    lose_a_game(crewed, prologue=True)
    text = previously(client, crewed)
    assert "Lost Prologue" in text
    assert "nothing changes for good" in text
    assert "Who was hurt" not in text


def test_it_tells_the_last_game_and_only_that(client):
    group = Group(client, caught_up(0))
    first, second, *_others = (each.id for each in group.world.characters)
    group.campaign.characters.filter(key=first).update(name="Ida")
    group.campaign.characters.filter(key=second).update(name="Tern")
    group.begin_at_the_table()
    assert "Recons: Washington, São Paulo" in previously(client, group.campaign)
    group.record("record-character", {"box-1": "blank"}, first)
    group.record("record-character", {"fate": "died", "place": "lagos"}, second)
    group.play(Tick("recon", "washington"))
    group.play(SetLink(Link("chicago", "washington", "line")))
    assert "Under way January" in previously(client, group.campaign)
    group.finish()
    group.campaign.notes.create(about="month", subject="february", text="Bring tea")
    group.campaign.games.update(date=timezone.localdate() - timedelta(days=122))
    text = previously(client, group.campaign)
    told = (
        *("4 months ago", "Won January", "Ida was exposed. Tern died in Lagos."),
        *("What is new We opened package 1.", "Chicago joined the grid.", "Rule sticker"),
        *("Still open to us Recons: São Paulo", "Not on the grid:", "Bring tea"),
    )
    assert [text.index(each) for each in told] == sorted(text.index(each) for each in told)

    group.close_at_the_table(won=False)
    text = previously(client, group.campaign)
    assert "Lost February" in text
    assert "Who was hurt Nobody." in text
    assert "package 1" not in text


def test_a_game_over_two_evenings_was_last_played_on_the_second(client, crewed):
    lose_a_game(crewed)
    earlier = timezone.now() - timedelta(days=30)
    crewed.entries.exclude(pk=crewed.head_id).update(at=earlier)
    crewed.games.update(date=timezone.localdate(earlier))
    assert previously(client, crewed).startswith(" Today")


def test_during_set_up_it_still_tells_the_game_before(client, crewed):
    lose_a_game(crewed)
    starting.start_game(crewed, ("", ""), prologue=False)
    assert "Lost January" in previously(client, crewed)
    play_until(crewed, lambda view: view.turn)
    assert "Under way January, second attempt" in previously(client, crewed)


def test_a_voided_game_is_named_and_the_one_before_it_is_told(client):
    group = Group(client, caught_up(1))
    group.close_at_the_table(won=False)
    group.void().confirm()
    text = previously(client, group.campaign)
    assert "The game of February was voided" in text
    assert "Undo the void Won January" in text


def test_a_box_that_is_behind_comes_before_the_next_game(client):
    group = Group(client, caught_up(1))
    group.play_on_screen()
    assert "Bring the box up to date Try February again" in previously(client, group.campaign)
    group.matches()
    assert "Bring the box" not in previously(client, group.campaign)


def test_an_import_claims_nothing_that_was_not_entered(client):
    text = previously(client, imported())
    assert "Won April" in text
    assert "Not every character card is entered yet." in text
    assert "about your box are still unknown" in text
    for guess in ("Nobody", "Searches:", "Not on the grid", "What is new"):
        assert guess not in text
    assert "Still open" not in previously(client, imported(opened=False))


def test_after_december_nothing_is_left_open(client):
    text = previously(client, caught_up(12))
    assert "Won December" in text
    assert "Still open" not in text
    assert "Add a note" not in text


def test_a_search_on_a_destroyed_card_is_not_open(client):
    group = Group(client, caught_up(2))
    group.play(SetLink(Link("chicago", "washington", "line")))
    assert "Searches: Chicago" in previously(client, group.campaign)
    group.play(Tick("destroyed", "city:chicago:1"))
    assert "Searches: Chicago" not in previously(client, group.campaign)
