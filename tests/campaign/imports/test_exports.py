import csv
import datetime
import io
import json
import random
from urllib.parse import parse_qs, urlsplit

import pytest
from django.conf import settings
from django.utils import translation

from campaign.exports import bg_stats_link, calendar_csv
from campaign.imports import Row, read

DAY = datetime.date(2024, 3, 4)
PIECES = [*"=+-@'\",;/|()?#\\ ", "Zoë", "李", " and ", "n/a", "Won", "Total", "May", "1"]


def awkward(rng):
    return " ".join("".join(rng.choices(PIECES, k=rng.randint(0, 4))).split())


def awkward_rows(rng):
    def players():
        pairs = ((awkward(rng), awkward(rng)) for _ in range(rng.randint(0, 4)))
        return tuple(pair for pair in pairs if any(pair))

    def notes():
        return f"{awkward(rng)}\n{awkward(rng)}".strip()

    return (
        Row("prologue", 1, 4, None, None, None, players(), notes()),
        Row("january", 1, 4, DAY, False, 9, players(), notes()),
        Row("january", 2, 6, DAY, None, 10, players(), notes()),
        Row("february", 1, 7, None, True, None, players(), notes()),
    )


def test_the_file_has_the_printed_calendars_columns():
    row = Row("january", 2, 6, DAY, True, 10, (("Zoë", "Tern"), ("Bo", "")))
    assert calendar_csv([row]).decode().splitlines() == [
        "\ufeffMonth,Attempt,Rationing level,Date,Players and characters,Won/lost,Cities in the grid",  # noqa: E501
        'January,Late,6,2024-03-04,"Zoë/Tern, Bo",Won,10',
    ]


@pytest.mark.parametrize("language", sorted({"de", *dict(settings.LANGUAGES)}))
def test_any_names_and_notes_read_back_equal(language):
    for seed in range(150):
        rows = awkward_rows(random.Random(seed))
        with translation.override(language):
            assert read([calendar_csv(rows)]).rows == rows, seed


@pytest.mark.parametrize("separator", ",;\t")
def test_no_cell_is_a_formula_whichever_separator_opens_the_file(separator):
    for seed in range(150):
        text = calendar_csv(awkward_rows(random.Random(seed))).decode()
        for row in csv.reader(io.StringIO(text), delimiter=separator):
            assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row), seed


def test_the_bg_stats_link():
    players = (("Zoë & Co", "Tern"), ("Zoë & Co", "Skua"), ("", "Kite"))
    link = bg_stats_link(Row("january", 2, 6, DAY, True, 9, players, "50% #luck"), play_id="c-2")
    assert link.startswith("bgstats://app.bgstatsapp.com/createPlay.html?data=")
    play = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    assert (play["sourcePlayId"], play["game"]["bggId"]) == ("c-2", 221107)
    assert (play["playDate"], play["comments"]) == ("2024-03-04 12:00:00", "50% #luck")
    assert play["board"] == "January, second attempt"
    assert play["players"] == [
        {"name": name, "sourcePlayerId": name, "startPlayer": False, "winner": True, "role": role}
        for name, role in (("Zoë & Co", "Tern／Skua"), ("Player 3", "Kite"))
    ]


def test_a_bg_stats_link_always_has_a_date():
    link = bg_stats_link(Row("january", 1, 4, won=True), play_id="c-1")
    play = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    assert datetime.datetime.fromisoformat(play["playDate"]).hour == 12
    assert play["comments"] == "The date is a guess."
