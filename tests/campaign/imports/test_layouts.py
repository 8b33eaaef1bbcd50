"""Sheets as groups lay them out. Each is read with its games down the page, and across it."""

import datetime
from itertools import zip_longest

import pytest

from campaign import imports
from campaign.imports import read
from tests.campaign.imports.logs import answered, dates_of, ods, refusal, results_of, xlsx, year_of


@pytest.fixture(params=["down", "across"])
def sheet(request):
    """Rows are parted by | and cells by commas."""

    def written(text):
        rows = [row.split(",") for row in text.split("|")]
        rows = zip_longest(*rows, fillvalue="") if request.param == "across" else rows
        return "\n".join(map("\t".join, rows)).encode()

    return written


@pytest.mark.parametrize(
    ("text", "results"),
    [
        # Tick boxes.
        ("Game,Won?|1,TRUE|2,FALSE|3,TRUE|4,FALSE|5,FALSE", "WLWLL"),
        ("Partie,Gewonnen|1,WAHR|2,FALSCH|3,FALSCH", "WLL"),
        ("Won?|TRUE|FALSE|TRUE", "WLW"),
        ("Game,Lost|1,☐|2,☑|3,☐", "WLW"),
        ("Game,Did it work|1,✓|2,✗", "WL"),
        ("Game,Won,Lost|1,TRUE,FALSE|2,FALSE,TRUE|3,FALSE,FALSE", "WL"),
        ("Month,Won|Jan,TRUE|Jan,FALSE|Feb,FALSE|Feb,TRUE", "WLW"),
        ("Month,Played,Won|Jan,TRUE,TRUE|Feb,TRUE,FALSE|Feb,FALSE,FALSE|Mar,FALSE,FALSE", "WL"),
        ("Datum,Sieg|1.2.24,WAHR|8.2.24,FALSCH|,FALSCH|,FALSCH", "WL"),
        ("TRUE|FALSE|TRUE", "WLW"),
        ("Game,Won|1,x|2,|3,x", "WLW"),
        ("Game,Won,Notes|1,x,|,,Summer break|2,x,", "WW"),
        ("Datum,Verloren|1.2.24,|8.2.24,x|9.2.24,", "WLW"),
        ("Month,Won|Jan,✓|Feb,-|Feb,✓", "WLW"),
        ("Game,Won|1,✓|2,x|3,✓", "WLW"),
        ("Game,Result|1,✔\ufe0f|2,X|3,✔\ufe0f", "WLW"),
        ("Game,Won|1.0,[x]|2.0,[ ]|3.0,[x]", "WLW"),
        ("Month,Result|Jan,👍|Feb,👎", "WL"),
        ("Month,Won,Lost|Jan,x,|Feb,,x|Feb,x,", "WLW"),
        ("Monat,Sieg,Niederlage|Januar,1,0|Februar,0,1|Februar,1,0|März,0,0", "WLW"),
        # A row for each month.
        ("Month,Result|Jan,L/W|Feb,W|Mar,Lost then lost", "LWWLL"),
        ("Monat,Ergebnis|Prolog,VG|Januar,erst verloren und dann gewonnen", "PPLW"),
        ("Month,Wins,Losses|Jan,1,1|Feb,1,0|Mar,0,2|Apr,0,0", "LWWLL"),
        ("Date,Result|1.2.24,W|2.2.24,L|Wins,1|Losses,1", "WL"),
        # A column for each attempt.
        ("Month,1st attempt,2nd attempt|January,Won,|February,Won,|March,Lost,Lost", "WWLL"),
        ("Monat,1. Versuch,2. Versuch|Prolog,V,G|Januar,V,G|Februar,G,-|März,,", "PPLWW"),
        (",Früh,Spät|Januar,V,V|Februar,G,", "LLW"),
        ("Month,Game 1,Game 2|Jan,L,W|Feb,W,", "LWW"),
        ("Month,1,2|Jan,L,W|Feb,W,", "LWW"),
        ("Month,Early,Late|Jan,Won,|Feb,Won,", "WW"),
        ("Month,Result,Rematch|Jan,L,W|Feb,W,", "LWW"),
        ("Month,Early,Late|Jan,TRUE,FALSE|Feb,FALSE,TRUE", "WLW"),
        (",Early,,Late|Month,Date,Result,Date,Result|Jan,1.2.24,L,8.2.24,W|Feb,9.2.24,W", "LWW"),
        # The year in two halves, side by side.
        ("Month,Result,,Month,Result|Jan,W,,Mar,L|Feb,W,,Mar,W", "WWLW"),
        # Labels that a spreadsheet turned into dates.
        ("Month,Result|Prologue,W|2025-01-01,L|2025-01-02,W|2025-02-01,W", "PLWW"),
        ("Monat,Ergebnis|01. Jan,V|02. Jan,G|01. Feb,G", "LWW"),
        ("Monat,Ergebnis|01.01.2001,V|01.01.2002,G|01.02.2001,G", "LWW"),
        ("Month,Result|1/1/2025,L|1/2/2025,W|2/1/2025,W|3/1/2025,L", "LWWL"),
        ("Monat,Ergebnis|01.01.2025,V|01.02.2025,G|02.01.2025,G", "LWW"),
        ("Month,Result|2025-01-01,L|2025-01-01,W|2025-02-01,W", "LWW"),
        ("Month,Result|1-1,L|1-2,W|2-1,W", "LWW"),
        ("Game,Date,Result|2025-01-01,3.4.25,L|2025-01-02,4.4.25,W|2025-02-01,5.4.25,W", "LWW"),
        ("Partie,Ergebnis|13.04.2025,V|20.04.2025,G", "LW"),
        # Columns that only seem to be ours.
        ("Date,Result,MVP|1.2.24,W,|2.2.24,W,Jan|3.2.24,W,May", "WWW"),
        ("Month,Result,Lost|Jan,W,1|Feb,L,0", "WL"),
        ("Result,Host|W,Jan|W,Jan|W,Jan", "WWW"),
        ("Result,Next month|W,February|W,March", "WW"),
        ("Date,Result,Notes|1.2.24,W,|2.2.24,W,|3.2.24,W,Jan won the game!", "WWW"),
        # Order.
        ("Game,Result|3,W|2,W|1,L", "LWW"),
        ("Month,Date,Result|Jan,1.2.24,W|Jan,1.2.24,L|Feb,8.2.24,W", "LWW"),
        ("Month,Date,Result|Jan,1.2.24,W|Mar,9.2.24,L|Feb,8.2.24,W", "WWL"),
        ("Game,Game 1,Game 2|Result,W,L", "WL"),
        ("Result|Won|Lost|Won", "WLW"),
    ],
)
def test_a_layout_gives_its_games(sheet, text, results):
    assert results_of(read([sheet(text)])) == results


def test_each_attempt_keeps_its_own_date(sheet):
    text = "Month,Date 1,Result 1,Date 2,Result 2,Players|Jan,1.2.24,L,8.2.24,W,Ida"
    log = read([sheet(text)])
    assert dates_of(log) == ["2024-02-01", "2024-02-08"]
    assert [row.players for row in log.rows] == [(("Ida", ""),)] * 2


@pytest.mark.parametrize(
    "heading",
    [
        *("Cities added to grid", "Cities connected", "Cities", "Grid notes", "Cities (new)"),
        *("Neue Städte im Raster", "Rationing change", "Rationing (next game)", "Rationale"),
    ],
)
def test_a_heading_that_only_resembles_ours_is_passed_over(sheet, heading):
    log = read([sheet(f"Month,Result,{heading}|Jan,W,1|Feb,L,2")])
    assert [(row.rationing, row.grid_cities) for row in log.rows] == [(4, None), (2, None)]
    assert [where.endswith(f"“{heading}”") for where, _why in log.passed_over] == [True]


@pytest.mark.parametrize("heading", ["Grid size", "Cities", "Städte im Raster", "Grid cities"])
def test_headings_for_the_size_of_the_grid(sheet, heading):
    assert read([sheet(f"Result,{heading}|W,9|L,11")]).rows[1].grid_cities == 11


@pytest.mark.parametrize(
    ("text", "outcomes"),
    [
        ("Game,Won|1,TRUE|2,FALSE|3,FALSE|4,FALSE|5,FALSE", ["W", "WLLLL"]),
        ("Month,Result,Then|Jan,L,W|Feb,W,", ["LWW"]),
        ("Result,Notes|W,|W,We lost!", ["WW", "WL", "W"]),
        ("Ergebnis,Notiz|G,|V,Knapp gewonnen", ["WW", "WL", "W"]),
        ("Game,Result|1,W|2,draw|3,W", ["WWW", "WLW", "WW"]),
        ("Game,Result|1,W|2,W|4,L", ["WWWL", "WWLL", "WWL", "WW"]),
        ("Month,Result|Jan,W|Mar,L", ["WWL", "WLWL", "WLLL", "W", "WL"]),
        ("Month,Result|Jan,L|Feb,W", ["LWW", "LLW", "L", "LW", "WW"]),
        ("Month,Result|Jan,W|Jan,L", ["WL", "W", "W", "LL"]),
        ("Month,Result|Late Jan,W", ["LW", "W"]),
        ("Month,Result|Jan,W|Smarch,L", ["WL", "W", "WL"]),
        ("Date,Result|1.2.24,W|2.2.26,L|3.2.24,W", ["WLW", "WWL"]),
        ("Date,Result|1.2.24,W|0202-02-02,L", ["WL", "W", "WL"]),
        ("Date,Players|1.2.24,Ida|2.2.24,Bo", ["WW", "LL"]),
        ("Game,Won|1,x|2,|3,x|4,", ["WLW", "WLWL"]),
        ("Month,Result|Jan,Won (2nd try)|Feb,W", ["LWW"]),
        ("Monat,Versuche,Ergebnis|Jan,2,G|Feb,1,G", ["LWW"]),
        ("Month,Result|Jan,W|Feb,|Feb,W", ["WLW", "W", "WW"]),
        ("Ergebnis,Notiz|G,|G,Nicht gewonnen", ["WW", "WL"]),
        ("Result,Notes|W,|L,We actually won this one", ["WW", "WL"]),
        ("Datum,Gewinner|1.2.24,Wir|2.2.24,Spiel", ["WW", "LL"]),
        ("Month,Winner|Jan,Us|Feb,The game|Mar,", ["WW"]),
        ("Game,Result|Legacy,W|Legacy,L", ["WL"]),
    ],
)
def test_what_is_in_doubt_is_asked_and_the_answers_lead_on(sheet, text, outcomes):
    data = sheet(text)
    ways = refusal(data).ways[: len(outcomes)]
    assert [results_of(answered(data, way)) for way in ways] == outcomes


def test_a_column_can_be_read_as_something_else():
    text = b"Result,Size,Notes\nW,10,Hm"
    (row,) = read([text], columns={"B": "cities", "C": "none"}).rows
    assert (row.grid_cities, row.notes) == (10, "")


def test_any_column_can_be_named_as_the_results():
    assert results_of(read([b"Day,Us\n2024-02-01,1\n2024-02-08,0"], columns={"B": "won"})) == "WL"


def test_cells_beyond_the_header_can_be_passed_over():
    data = b"Month,Result\nJan,W,so close\nFeb,L"
    log = answered(data, refusal(data).ways[0])
    assert (results_of(log), log.passed_over) == ("WL", (("C2", "Left out, as you asked."),))


def test_every_row_and_column_is_read_or_passed_over():
    text = """\
Our year
Practice,Won
Month,Result,Snacks,Bonus goal,Players
January,Won,crisps,failed,4
February,Lost,,,4
February,,,,
March,,,,
Total,1,,,
"""
    log = read([text.encode()])
    assert results_of(log) == "WL"
    assert dict(log.passed_over) == {
        "Row 1": "Not read. It holds “Our year”.",
        "Row 2": "Not read, though “Practice, Won” in it looks like a result.",
        "Rows 6–7": "Not played: there is no date or result.",
        "Row 8": "Not read. It holds “Total, 1”.",
        "Column C “Snacks”": "Not read. It holds “crisps”.",
        "Column D “Bonus goal”": "Not read, though “failed” in it looks like a result.",
        "Column E “Players”": "Not read. It holds “4, 4”.",
    }
    assert [column.role for column in log.columns] == ["month", "result", "none", "none", "none"]


def test_a_diary_with_a_tab_for_each_month():
    head = ["Datum", "Spiel", "Ergebnis"]
    data = xlsx(
        März=[head, ["2024-03-02", "Pandemie Legacy Staffel 2", "V"]],
        Februar=[head, ["2024-02-03", "7 Wonders", "G"], ["2024-02-09", "Azul 2", "Remis"]],
        Januar=[head, ["2024-01-21", "Pandemic S2", "G"], ["2024-01-23", "Azul", "V"]],
        Bilanz=[["Siege", 2]],
    )
    log = read([data])
    assert dates_of(log) == ["2024-01-21", "2024-03-02"]
    assert dict(log.passed_over) == {
        "Sheet “Bilanz”": "It holds no results.",
        "Februar, Rows 2–3": "Other games: 7 Wonders, Azul 2",
        "Januar, Row 3": "Other games: Azul",
    }


def test_real_dates_in_the_column_of_months():
    days = [datetime.date(2025, 1, 1), datetime.date(2025, 1, 2)]
    log = read([xlsx(A=[["Month", "Result"], *zip(days, "LW", strict=True)])])
    assert year_of(log) == [("january", 1, 4, False), ("january", 2, 6, True)]


def test_an_open_document_spreadsheet():
    assert (
        results_of(read([ods([["Monat", "Ergebnis"], ["Januar", "V"], ["Januar", "G"]])])) == "LW"
    )


@pytest.mark.parametrize("note", ["lost then won the rematch", "verloren und dann gewonnen"])
def test_a_second_result_in_a_note_is_pointed_out(note):
    sheet = f"Month,Result,Notes\nJanuary,Won,\nFebruary,Lost,{note}\n"
    for more, warned in (("", True), ("February,Won,\n", False)):
        log = imports.read([(sheet + more).encode()], prologues=0)
        assert any(note in str(warning) for warning in log.warnings) == warned
