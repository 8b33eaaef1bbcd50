import pytest

from tests.campaign.imports.logs import refusal, typed, year_of


def test_months_and_rationing_follow_from_the_results():
    log = typed("Result", *"WWWLLLLLL")
    assert [row[:3] for row in year_of(log)] == [
        ("january", 1, 4),
        ("february", 1, 2),
        ("march", 1, 0),
        ("april", 1, 0),
        ("april", 2, 2),
        ("may", 1, 4),
        ("may", 2, 6),
        ("june", 1, 8),
        ("june", 2, 10),
    ]
    assert log.next == ("july", 1, 10)


def test_no_prologue_is_assumed_and_the_log_says_so():
    log = typed("Result", "W", "L")
    assert log.prologues_assumed
    assert "prologue" in log.warnings[0]


def test_prologues_leave_the_rationing_alone():
    log = typed("Result", "W", "L", "L", prologues=2)
    assert year_of(log) == [
        ("prologue", 1, 4, True),
        ("prologue", 1, 4, False),
        ("january", 1, 4, False),
    ]
    assert (log.prologues_assumed, log.warnings) == (False, ())


def test_a_later_month_settles_the_prologues():
    log = typed("Result,Notes", "W,", "W,", "W,February")
    assert [row.month for row in log.rows] == ["prologue", "january", "february"]
    assert not log.prologues_assumed


@pytest.mark.parametrize("count", [-1, 0, 2, 9])
def test_a_count_of_prologues_that_the_log_contradicts(count):
    fault = refusal("Month,Result\nPrologue,W\nJanuary,W", prologues=count)
    assert (fault.option, [choice.value for choice in fault.choices]) == ("prologues", [1])


def test_the_sheets_rationing_wins_and_carries_on():
    log = typed("Month,Rationing,Result", "Jan,4,W", "Feb,5,W", "Mar,,W", "Apr,6,")
    assert [row.rationing for row in log.rows] == [4, 5, 3]
    assert log.next == ("april", 1, 6)
    assert [warning[:5] for warning in log.warnings] == ["Row 3", "Row 5"]


def test_a_month_that_contradicts_the_results():
    fault = refusal("Month,Result\nJanuary,L\nFebruary,W")
    assert fault.where == "Row 3"
    assert "marked as February, but the results before it lead to January, second" in str(fault)


def test_an_unknown_result_is_asked_for():
    text = "Date,Result\n2024-01-01,\n2024-01-02,?\n2024-01-03,W"
    first = refusal(text)
    assert (first.where, first.option) == ("Row 2", "results")
    assert [game.where for game in first.games] == ["Row 2", "Row 3"]
    second = refusal(text, results={1: True})
    assert second.where == "Row 3"
    assert typed(text, results=second.choices[1].value).next == ("march", 1, 2)


def test_the_next_month_shows_an_unknown_result():
    log = typed("Month,Result", "January,?", "February,L")
    assert year_of(log)[0] == ("january", 1, 4, True)
    assert log.warnings[0].startswith("Row 2")


def test_a_last_game_with_no_result_is_still_to_be_played():
    log = typed("Date,Result", "2024-01-01,W", "2024-01-02,")
    assert (year_of(log)[-1], log.next) == (("february", 1, 2, None), ("february", 1, 2))


def test_a_finished_year():
    assert typed("Result", *"L" * 24).next.month is None


def test_one_game_too_many_may_be_a_prologue():
    text = "Result\n" + "W\n" * 13
    fault = refusal(text)
    assert (fault.where, fault.option) == ("Row 14", "prologues")
    assert typed(text, prologues=1).rows[-1].month == "december"


def test_many_games_too_many_may_be_a_second_campaign():
    text = "Result\n" + "W\n" * 12 + "L\n" * 6
    fault = refusal(text)
    assert fault.option == "games"
    assert typed(text, games=fault.choices[1].value).next == ("april", 1, 10)


@pytest.mark.parametrize("games", [(), (0,), (2,)])
def test_games_that_the_log_does_not_have(games):
    assert refusal("Result\nW", games=games).option == "games"
