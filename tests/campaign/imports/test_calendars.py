import datetime

import pytest

from campaign.imports import Row, read
from tests.campaign.imports.logs import dates_of, refusal, typed, xlsx, year_of

PRINTED = """\
Unsere Runde;;;;;;

Monat;;Rationierungs- stufe;Datum;Spieler und Charaktere;Gewonnen/ verloren;Anzahl Städte des Rasters
Prolog;;4;30.12.2022;Björn/Käpt’n, Süß/Tau;V;9
Januar;Früh;4;7. Jan.;Björn/Käpt’n;G;11
;Spät;;;;;
Februar;Früh;2;04.02.23;;V;
;Spät;4;;;;
März;Früh;;;;;
"""  # noqa: E501
PRINTED_ROWS = (
    Row(
        "prologue", 1, 4, datetime.date(2022, 12, 30), False, 9,
        (("Björn", "Käpt’n"), ("Süß", "Tau")),
    ),
    Row("january", 1, 4, datetime.date(2023, 1, 7), True, 11, (("Björn", "Käpt’n"),)),
    Row("february", 1, 2, datetime.date(2023, 2, 4), False),
)  # fmt: skip


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"])
def test_a_copy_of_the_printed_calendar(encoding):
    log = read([PRINTED.encode(encoding)])
    assert log.rows == PRINTED_ROWS
    assert log.next == ("february", 2, 4)
    assert not log.prologues_assumed


def test_cells_pasted_without_their_header():
    log = typed(*PRINTED.replace(";", "\t").splitlines()[3:])
    assert log.rows == PRINTED_ROWS
    assert "no headings" in " ".join(log.warnings)


def test_a_file_that_is_not_unicode_says_how_it_was_read():
    log = read(["Result,Players\nWon,Наташа/Чайка".encode("cp1251")], prologues=0)
    assert ["read as windows-1252" in warning for warning in log.warnings] == [True]
    assert "windows-1252" in refusal(PRINTED.encode("mac_roman")).report.warnings[0]
    assert "UTF-8" in str(refusal(PRINTED.encode("utf-16-le")))


def test_a_markdown_table():
    log = typed("| Month | Result |", "|:--|--|", "| Jan | lost |", "| Jan (2) | won |")
    assert year_of(log) == [("january", 1, 4, False), ("january", 2, 6, True)]


def test_a_workbook_with_real_dates_serials_and_other_sheets():
    rows = [[], [None, "Result", "Date"], [None, "W", datetime.date(2020, 1, 2)], [1, "L", 43851]]
    log = read([xlsx(Notes=[["Buy snacks"]], Games=rows, Tally=[["Won", 1], ["Lost", 1]])])
    assert dates_of(log) == ["2020-01-02", "2020-01-21"]


def test_two_sheets_of_games_are_asked_about():
    head = ["Date", "Result"]
    data = xlsx(Home=[head, ["2020-01-02", "W"]], Club=[head, ["2021-01-02", "L"]])
    fault = refusal(data)
    assert (fault.where, fault.option) == ("Club, Row 2", "games")
    assert dates_of(read([data], games=fault.choices[1].value)) == ["2021-01-02"]


@pytest.mark.parametrize(
    "text",
    [
        *("2024-11-18", "2024/11/18", "18.11.2024", "18.11.24", "18/11/2024", "11/18/24"),
        *("18 Nov 2024", "November 18th, 2024", "Mo., 18. November 2024", "45614", "45614.8"),
        *("2024-11-18T19:30:00+01:00", "11/18/2024 7:30 PM", "18-Nov-24", "20241118"),
    ],
)
def test_spellings_of_a_date(text):
    assert dates_of(typed("Date;Result", f"{text};W")) == ["2024-11-18"]


def test_day_and_month_are_never_guessed():
    text = "Date,Result\n03/04/2024,W"
    fault = refusal(text)
    assert (fault.where, fault.option) == ("Row 2", "date_order")
    assert "03/04/2024" in str(fault)
    assert dates_of(typed(text, date_order="day-first")) == ["2024-04-03"]
    assert dates_of(typed(text, date_order="month-first")) == ["2024-03-04"]


@pytest.mark.parametrize(
    ("others", "first"),
    [
        (["13/04/2024"], "2024-04-03"),
        (["03/13/2024"], "2024-03-04"),
        (["10/04/2024", "01/05/2024"], "2024-04-03"),
    ],
)
def test_other_rows_settle_day_and_month(others, first):
    log = typed("Date,Result", *(f"{date},W" for date in ["03/04/2024", *others]))
    assert dates_of(log)[0] == first


def test_dates_with_no_year():
    text = "Datum;Ergebnis\n18. Nov.;G\n3. Jan.;V"
    fault = refusal(text)
    assert (fault.where, fault.option) == ("Row 2", "year")
    assert dates_of(typed(text, year=2021)) == ["2021-11-18", "2022-01-03"]
    assert dates_of(typed(text, "5.2.2019;V")) == ["2018-11-18", "2019-01-03", "2019-02-05"]


def test_the_newest_game_may_be_at_the_top():
    log = typed("Date,Result", "2024-02-01,W", "2024-01-01,L")
    assert year_of(log) == [("january", 1, 4, False), ("january", 2, 6, True)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date,Result\n2024-01-01,W\n31.02.2024,W", "“31.02.2024” is not a date"),
        ("Date,Result\n13/01/2024,W\n01/14/2024,W", "“01/14/2024” is not a date"),
        ("Date,Result\n2024-02-01,W\n2024-01-01,W\n2024-03-01,W", "is earlier than"),
        ("Date,Result\n2024-01-01,W\n2024-01-02,draw", "“draw” is not a result"),
        ("Month,Result\nJan,W\nSmarch,W", "“Smarch” is not a month"),
        ("Rationing,Result\n4,W\n11,W", "“11” is not a rationing level"),
        ("Won,Lost,Date\nx,,\nx,x,", "both won and lost"),
        ('Result,Notes\nW,\nW,"open\nL,\nL,', "quotation mark"),
        ('Date,Result,Notes\n1.1.24,W,\n2.1.24,W,"oops\n3.1.24,L,12"', "quotation mark"),
        ("Game,Result\n1,W\n2,\n3,W", "result is not known"),
        ("Result,Players,Grid\nW,,\nW,Ida/Tern, Bo/Skua,9", "more cells than the header"),
    ],
)
def test_a_bad_cell_is_named_with_its_row(text, cause):
    fault = refusal(text)
    assert str(fault).startswith("Row 3: ")
    assert cause in str(fault)


@pytest.mark.parametrize(
    "lines",
    [
        ("Game,Won?", "1,yes", "2,no"),
        ("Game,Lost", "1,no", "2,yes"),
        ("Game,Won,Lost", "1,x,", "2,,x"),
        ("Game,Won", "1,1", "2,0", "Total,1"),
        ("Month,Won,Date", "Jan,TRUE,1.2.24", "Feb,FALSE,2.2.24", "Feb,FALSE,", "Mar,FALSE,"),
        ("Won", "Lost"),
        ("18.11.2024 won", "25. Nov. 2024 lost"),
        ("Date        Result", "2024-01-01  Won", "2024-01-02  Lost"),
        ("Game,Players", "Pandemic,4", "", "Rationing,Result", "4E+00,W", "2.0,L"),
        ("Game,Result", "Pandemic Legacy Season 2,W", "Chess,W", "Pandemic Legacy S2,L"),
    ],
)
def test_ways_to_note_a_win_and_a_loss(lines):
    assert year_of(typed(*lines)) == [("january", 1, 4, True), ("february", 1, 2, False)]


@pytest.mark.parametrize(
    "lines",
    [
        ("Result;Players", "W;Ida / Tern, Bo/Salt and Pepper"),
        ("Result;Players", "W;Ida (Tern), Bo (Salt and Pepper)"),
        ("Result,Players", "W,Ida/Tern, Bo/Salt and Pepper"),
        ("Result;Player 1;Character 1;Player 2;Character 2", "W;Ida;Tern;Bo;Salt and Pepper"),
    ],
)
def test_ways_to_note_who_played(lines):
    assert typed(*lines).rows[0].players == (("Ida", "Tern"), ("Bo", "Salt and Pepper"))


def test_a_head_count_is_not_a_name():
    assert typed("Players,Result", "4,W").rows[0].players == ()


def test_a_title_that_names_another_season():
    assert "another season" in typed("Legacy Season 1", "Date,Result", ",W").warnings[0]
