import pytest

from campaign.imports import read
from tests.campaign.imports.logs import (
    answered,
    bg_stats,
    bgg,
    bgg_play,
    dates_of,
    refusal,
    results_of,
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


def test_an_ignored_play_is_shown_as_passed_over():
    log = read([bg_stats(stats_play(1, False, ignored=True), stats_play(2, True))], prologues=0)
    assert dates_of(log) == ["2023-05-02"]
    assert "2023-05-01" in log.passed_over[0][0]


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
    assert (log.next, len(log.warnings), len(log.passed_over)) == (("march", 1, 6), 2, 1)


def test_xml_copied_from_a_browser_and_saved_as_windows_text():
    text = "This XML file does not appear to have any style information.\n"
    text += bgg(bgg_play(1, 1, True)).decode()
    assert read([text.encode("cp1252")]).rows[0].players == (("Zoë", "Tern"),)


def commented(*games):
    return bg_stats(*(stats_play(n, won, comments=text) for n, (won, text) in enumerate(games, 1)))


@pytest.mark.parametrize(
    "comments",
    ["Jan won the game!", "Jan hat gewonnen", "April: great move", "Prologue was easier"],
)
def test_a_comment_that_may_not_be_about_this_month(comments):
    assert results_of(read([commented((True, ""), (True, ""), (True, comments))])) == "WWW"


@pytest.mark.parametrize(
    "comments",
    [
        "January - won",
        "We won!",
        "Won on the last turn",
        "Januar: knapp gewonnen",
        "Im letzten Zug gewonnen",
    ],
)
def test_a_comment_that_contradicts_the_winner_is_asked_about(comments):
    export = commented((False, "January - lost"), (False, comments))
    fault = refusal(export)
    assert (fault.where, fault.option) == ("Game 2 (2023-05-02)", "results")
    assert results_of(answered(export, fault.ways[0])) == "LW"


@pytest.mark.parametrize(
    "comments",
    ["We lost Lagos", "Almost lost", "Lagos verloren", "Fast verloren", "Lost Bo, but won"],
)
def test_a_comment_about_another_loss_contradicts_nothing(comments):
    assert results_of(read([commented((True, comments))])) == "W"


def test_a_bgg_log_in_which_nobody_was_ever_ticked():
    plays = [bgg_play(n, n, False) for n in (3, 2, 1)]
    fault = refusal(bgg(*plays))
    assert (fault.option, [game.number for game in fault.games]) == ("results", [1, 2, 3])
    assert results_of(read([bgg(*plays)], results={1: True, 2: False, 3: True})) == "WLW"
    assert results_of(read([bgg(*plays, bgg_play(9, 1, True, game=13))])) == "LLL"


def test_games_that_were_never_logged_are_filled_in_month_by_month():
    export = commented((True, "January"), (True, "April"))
    february = refusal(export).ways[1]
    march = refusal(export, missing=february.value).ways[0]
    assert (february.label, march.label) == ("February was lost, then won", "March was won")
    log = answered(export, march)
    assert (results_of(log), log.next) == ("WLWWW", ("may", 1, 0))
    assert dates_of(log) == ["2023-05-01", None, None, None, "2023-05-02"]


@pytest.mark.parametrize(
    ("first", "second", "results"),
    [
        ((False, "February"), (True, "January"), "WL"),
        ((True, "Januar spät"), (False, "Januar früh"), "LW"),
        ((True, "January"), (False, "January"), "LW"),
        ((True, "January"), (False, "Prologue"), "PW"),
        ((False, "February"), (True, ""), "WL"),
    ],
)
def test_two_games_of_one_evening_logged_in_the_wrong_order(first, second, results):
    log = read([bg_stats(*(stats_play(1, won, board=text) for won, text in (first, second)))])
    assert results_of(log) == results
    assert "2023-05-01 were put in the order" in " ".join(log.warnings)


def test_two_bgg_pages_in_one_file():
    pages = [bgg(bgg_play(2, 2, False), total=2), bgg(bgg_play(1, 1, True), total=2)]
    log = read([b"".join(pages)], prologues=0)
    assert (results_of(log), log.warnings) == ("WL", ())


@pytest.mark.parametrize(
    "copied", ["Fish & chips <3", "Fish &amp; chips &lt;3", "<![CDATA[Fish & chips <3]]>"]
)
def test_what_a_browser_shows_unescaped(copied):
    assert read([bgg(bgg_play(1, 1, True, comments=copied))]).rows[0].notes == "Fish & chips <3"


def test_plays_of_other_games_are_counted():
    log = read([bg_stats(stats_play(1, True), *[stats_play(2, True, gameRefId=8)] * 2)])
    assert [where for where, _why in log.passed_over] == ["2 plays"]


@pytest.mark.parametrize(
    "data",
    [
        bg_stats(stats_play(1, True), stats_play(2, False, gameRefId=99)),
        bgg(bgg_play(2, 1, True), '<play id="1" date="2023-05-02"/>'),
    ],
)
def test_a_play_of_no_game_is_shown_as_passed_over(data):
    log = read([data])
    assert results_of(log) == "W"
    assert [where for where, _why in log.passed_over] == ["Play 2 in the file"]


def test_a_log_without_this_game_names_the_games_that_it_has():
    data = bg_stats(stats_play(1, True)).replace(b'"bggId": 221107', b'"name": "PL two"')
    assert "Other games: PL two" in str(refusal(data))


def test_what_a_browser_shows_unescaped_is_read():
    other = '<play id="2"><item name="The "Red" & Blue Box" objectid="5"/></play>'
    log = read([bgg(other, bgg_play(1, 1, True, comments='<so> close, x="1" & <3'))])
    assert log.rows[0].notes == '<so> close, x="1" & <3'
    assert log.passed_over == (("1 play", 'Other games: The "Red" & Blue Box'),)


def test_bg_stats_with_no_winner_in_any_game_asks_for_the_results():
    losses = [stats_play(day, False) for day in (1, 2, 3)]
    assert [game.number for game in refusal(bg_stats(*losses)).games] == [1, 2, 3]
    assert results_of(read([bg_stats(*losses, stats_play(4, True, gameRefId=8))])) == "LLL"
