import pytest

from campaign.imports import read
from tests.campaign.imports.logs import (
    bg_stats,
    bgg,
    bgg_play,
    dates_of,
    refusal,
    stats_play,
    year_of,
)

LOST_THEN_WON = [("january", 1, 4, False), ("january", 2, 6, True)]


def test_bg_stats_plays_are_ordered_by_date_then_entry():
    export = bg_stats(
        stats_play(2, True, entryDate="2023-05-03 10:05:00"),
        stats_play(1, True, gameRefId=8),
        stats_play(2, False, entryDate="2023-05-03 10:01:00"),
    )
    assert year_of(read([export])) == LOST_THEN_WON


def test_bg_stats_seats_roles_and_guests():
    scores = [
        {"playerRefId": 9, "anonymousName": "Gran", "seatOrder": 2, "winner": True},
        {"playerRefId": 1, "role": "Tern／Skua", "seatOrder": 1, "winner": True},
    ]
    (row,) = read([bg_stats(stats_play(1, True, playerScores=scores, comments="Phew"))]).rows
    assert row.players == (("Ida", "Tern"), ("Ida", "Skua"), ("Gran", ""))
    assert row.notes == "Phew"


def test_an_ignored_play_is_left_out_with_a_warning():
    log = read([bg_stats(stats_play(1, False, ignored=True), stats_play(2, True))], prologues=0)
    assert dates_of(log) == ["2023-05-02"]
    assert "2023-05-01" in log.warnings[0]


@pytest.mark.parametrize(
    ("comments", "month"),
    [
        ("Prologue", "prologue"),
        ("Our first prologue went well", "prologue"),
        ("Game 1: Prolog", "prologue"),
        ("Early January - so close", "january"),
        ("Harder than the prologue", "january"),
        ("On to February!", "january"),
        ("May have been luck", "january"),
        ("March 2023", "january"),
    ],
)
def test_a_comment_names_the_month_only_if_it_opens_with_it(comments, month):
    assert read([bg_stats(stats_play(1, True, comments=comments))]).rows[0].month == month


def test_two_groups_in_one_export():
    export = bg_stats(
        stats_play(1, False), stats_play(2, True, people=(1, 3, 4)), stats_play(3, True)
    )
    fault = refusal(export)
    assert (fault.where, fault.option) == ("Game 2 (2023-05-02)", "games")
    assert [choice.value for choice in fault.choices] == [(1, 3), (2,), (1, 2, 3)]
    assert year_of(read([export], games=(1, 3))) == LOST_THEN_WON


def test_a_guest_makes_no_second_group():
    export = bg_stats(stats_play(1, False), stats_play(2, True, people=(1, 2, 3)))
    assert year_of(read([export])) == LOST_THEN_WON


def test_a_group_that_starts_again():
    boards = ["January", "February", "Prologue", "January"]
    export = bg_stats(*(stats_play(n, True, board=b) for n, b in enumerate(boards, 1)))
    assert [choice.value for choice in refusal(export).choices] == [(1, 2), (3, 4)]


def test_shared_play_files_are_merged():
    first, second = stats_play(1, False, uuid="a"), stats_play(2, True, uuid="b")
    assert year_of(read([bg_stats(second), bg_stats(first, second)])) == LOST_THEN_WON


def test_bgg_pages_overlap_and_come_in_any_order():
    plays = [bgg_play(11, 4, True), bgg_play(10, 4, False), bgg_play(9, 1, True, game=13)]
    log = read([bgg(*plays[1:], total=3), bgg(*plays[:2], total=3)], prologues=0)
    assert (year_of(log), log.warnings) == (LOST_THEN_WON, ())
    assert log.rows[0].players == (("Zoë", "Tern"),)


def test_a_missing_bgg_page_is_pointed_out():
    assert "lists 101 plays" in read([bgg(bgg_play(1, 1, True), total=101)]).warnings[0]


def test_two_versions_of_one_play():
    assert "twice" in str(refusal(bgg(bgg_play(1, 1, True)), bgg(bgg_play(1, 1, False))))


def test_without_players_the_result_is_unknown_not_lost():
    assert read([bgg(bgg_play(1, 1, None))]).rows[0].won is None
    fault = refusal(bgg(bgg_play(2, 2, True), bgg_play(1, 1, None)))
    assert (fault.where, fault.option) == ("Game 1 (2023-05-01)", "results")


def test_bgg_quantities_unfinished_and_undated_plays():
    file = bgg(
        bgg_play(3, None, True),
        bgg_play(2, 2, True, extra='incomplete="1"'),
        bgg_play(1, 1, False, extra='quantity="2"'),
    )
    log = read([file], prologues=0)
    assert dates_of(log) == ["2023-05-01", "2023-05-01", None]
    assert (log.next, len(log.warnings)) == (("march", 1, 6), 3)


def test_xml_copied_from_a_browser_and_saved_as_windows_text():
    text = "This XML file does not appear to have any style information.\n"
    text += bgg(bgg_play(1, 1, True)).decode()
    assert read([text.encode("cp1252")]).rows[0].players == (("Zoë", "Tern"),)
