import csv
import datetime
import io
import random
import zipfile

import pytest

from campaign.imports import Row, Unreadable, looks_like_backup, read
from rules.season2.calendar import next_game
from tests.campaign.imports.logs import bg_stats, bgg, bgg_play, stats_play, xlsx, zipped

GERMAN = {"january": "Januar", "february": "Feb.", "march": "März", "may": "Mai", "july": "Juli"}
HEADINGS = {
    "month": ["Month", "Monat", "MONTH "],
    "attempt": ["Attempt", "", "Früh/Spät"],
    "rationing": ["Rationing level", "Rationierungsstufe", "rationing_level"],
    "date": ["Date", "Datum", "Date played"],
    "players": ["Players", "Spieler und Charaktere", "Players & characters"],
    "won": ["Result", "Gewonnen/verloren", "W/L", "Ergebnis"],
    "cities": ["Cities in the grid", "Anzahl Städte des Rasters"],
    "extra": ["Snacks", "Dauer"],
}
RESULTS = {True: ["Win", "won", "W", "G", "Sieg"], False: ["Lose", "LOST", "Loss", "V", "verloren"]}
DATES = ["%Y-%m-%d", "%d.%m.%Y", "%d.%m.%y", "%d/%m/%Y", "%m/%d/%Y", "%d %b %Y", "%B %d, %Y"]


def some_year(rng):
    day = datetime.date(rng.randint(2018, 2030), rng.randint(1, 12), rng.randint(13, 28))
    rows, now = [], ("january", 1, 4)
    prologues = rng.randint(0, 2)
    for number in range(rng.randint(3, 26)):
        won = rng.random() < 0.5
        names = rng.sample(["Jörg", "Zoë", "Renée", "O’Neil", "Mary Ann", "Weiß"], 4)
        players = (tuple(names[:2]), tuple(names[2:]))
        when = ("prologue", 1, 4) if number < prologues else now
        rows.append(Row(*when, day, won, rng.randint(9, 40), players))
        day += datetime.timedelta(days=rng.randint(0, 40))
        now = now if number < prologues else next_game(*now, won=won)
        if now[0] is None:
            break
    return tuple(rows), now, prologues


def some_cells(rng, rows, *, real_dates):
    optional = rng.sample(["month", "attempt", "rationing", "extra"], rng.randint(0, 4))
    columns = ["date", "players", "won", "cities", *optional]
    rng.shuffle(columns)
    form = rng.choice(DATES)
    cells = [["Our year"], []] if rng.random() < 0.3 else []
    cells.append([rng.choice(HEADINGS[name]) for name in columns])
    for row in rows:
        values = {
            "month": rng.choice([row.month, row.month[:3].upper(), GERMAN.get(row.month)]),
            "attempt": rng.choice([["Early", "früh"], ["Late", "Spät"]][row.attempt - 1]),
            "rationing": row.rationing,
            "date": row.date if real_dates else row.date.strftime(form),
            "players": ", ".join(map("/".join, row.players)),
            "won": rng.choice(RESULTS[row.won]),
            "cities": row.grid_cities,
            "extra": rng.choice(["", "crisps; tea", '12" pizza', "two\nlines"]),
        }
        values["month"] = "Prolog" if row.month == "prologue" else values["month"]
        cells.append([values[name] for name in columns])
        cells += [[]] if rng.random() < 0.1 else []
    return cells


def some_text(rng, cells):
    out = io.StringIO()
    csv.writer(
        out,
        delimiter=rng.choice(",;\t"),
        lineterminator=rng.choice(["\n", "\r\n"]),
        quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    ).writerows(cells)
    return out.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "cp1252", "utf-16"]))


@pytest.mark.parametrize(("workbook", "count"), [(False, 150), (True, 15)])
def test_a_calendar_reads_the_same_however_it_is_written(workbook, count):
    for seed in range(count):
        rng = random.Random(seed)
        rows, coming, prologues = some_year(rng)
        cells = some_cells(rng, rows, real_dates=workbook)
        log = read([xlsx(A=cells) if workbook else some_text(rng, cells)], prologues=prologues)
        assert (log.rows, log.next) == (rows, coming), seed


def mutated(rng, data):
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        i = rng.randrange(len(data) + 1)
        other = rng.randrange(len(data) + 1)
        data[i : rng.choice([i, i + 1, i + 1, i + 1, i + 9, len(data)])] = rng.choice(
            [b"", rng.randbytes(1), bytes([rng.choice(b'0123456789",;\n')]), data[other:][:12]]
        )
    return bytes(data)


def mutated_part(rng, data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = {name: archive.read(name) for name in archive.namelist()}
    name = rng.choice([name for name in parts if name.startswith("xl/")])
    return zipped({**parts, name: mutated(rng, parts[name])})


def specimen(rng, kind):
    if kind == "json":
        return bg_stats(*(stats_play(n, n > 1, uuid=str(n), board="Jan") for n in (1, 2)))
    if kind == "xml":
        return bgg(*(bgg_play(n, n, n > 1, extra='quantity="1"', comments="Jan") for n in (2, 1)))
    cells = some_cells(rng, some_year(rng)[0][:4], real_dates=kind != "csv")
    return some_text(rng, cells) if kind == "csv" else xlsx(A=cells)


@pytest.mark.parametrize(
    ("kind", "mutate", "count"),
    [
        ("csv", mutated, 400),
        ("json", mutated, 400),
        ("xml", mutated, 400),
        ("xlsx", mutated, 40),
        ("xlsx", mutated_part, 40),
    ],
)
def test_damaged_bytes_give_a_calendar_or_a_refusal(kind, mutate, count):
    refusals = 0
    for seed in range(count):
        rng = random.Random(seed)
        data = mutate(rng, specimen(rng, kind))
        assert not looks_like_backup(data), seed
        try:
            assert read([data]).rows, seed
        except Unreadable:
            refusals += 1
    assert refusals
