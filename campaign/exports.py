"""The calendar on its way out: as CSV, and game by game to BG Stats."""

import csv
import datetime
import io
import json
from collections.abc import Iterable
from urllib.parse import quote

from django.utils import timezone
from django.utils.formats import get_format
from django.utils.translation import pgettext

from rules.season2 import PROLOGUE

from .imports import Row
from .imports.log import BGG_ID, GAME_NAME
from .imports.notation import as_text, write_players
from .imports.vocabulary import month_name, title

_BG_STATS = "bgstats://app.bgstatsapp.com/createPlay.html?data="


def calendar_csv(rows: Iterable[Row]) -> bytes:
    """The printed calendar's columns in the active language, and the notes if there are any."""
    rows = list(rows)
    header = [
        pgettext("calendar file", "Month"),
        pgettext("calendar file", "Attempt"),
        pgettext("calendar file", "Rationing level"),
        pgettext("calendar file", "Date"),
        pgettext("calendar file", "Players and characters"),
        pgettext("calendar file", "Won/lost"),
        pgettext("calendar file", "Cities in the grid"),
    ]
    if any(row.notes for row in rows):
        header.append(pgettext("calendar file", "Notes"))
    out = io.StringIO()
    # Where the comma is the decimal mark, Excel expects semicolons.
    writer = csv.writer(out, delimiter=";" if get_format("DECIMAL_SEPARATOR") == "," else ",")
    writer.writerow(header)
    writer.writerows(_cells(row)[: len(header)] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _cells(row: Row) -> list[object]:
    attempts = {1: pgettext("calendar file", "Early"), 2: pgettext("calendar file", "Late")}
    results = {
        True: pgettext("calendar file", "Won"),
        False: pgettext("calendar file", "Lost"),
        None: "?",
    }
    return [
        month_name(row.month),
        "" if row.month == PROLOGUE else attempts[row.attempt],
        row.rationing,
        row.date,
        as_text(write_players(row.players)),
        results[row.won],
        row.grid_cities,
        as_text("\n".join(row.notes.splitlines())),
    ]


def bg_stats_link(
    row: Row, *, play_id: str, minutes: int | None = None, undated: datetime.date | None = None
) -> str:
    """A link that opens BG Stats with this game filled in.

    `play_id` must be the same each time for one game, and differ between games and campaigns.
    The app needs a date, so a game without one gets `undated` or today, and a comment says so.
    """
    remark = "" if row.date else pgettext("BG Stats", "The date is a guess.")
    seats: dict[str, list[str]] = {}
    for number, (player, character) in enumerate(row.players, 1):
        name = player or pgettext("BG Stats", "Player %(number)d") % {"number": number}
        seats.setdefault(name, []).extend([character] if character else [])
    play: dict[str, object] = {
        "sourceName": "Haven Log",
        "sourcePlayId": play_id,
        "board": title(row.month, row.attempt),
        "comments": "\n".join(filter(None, (row.notes, remark))),
        "game": {
            "bggId": BGG_ID,
            "name": GAME_NAME,
            "sourceGameId": str(BGG_ID),
            "highestWins": True,
            "noPoints": True,
        },
        "players": [
            {
                "name": name,
                "sourcePlayerId": name,
                "startPlayer": False,  # the calendar does not say, but the app needs the key
                "winner": bool(row.won),
                "role": "／".join(characters),
            }
            for name, characters in seats.items()
        ],
    }
    # Noon stays on the same day if the app shifts it to the local time zone.
    day = row.date or undated or timezone.localdate()
    play["playDate"] = str(datetime.datetime.combine(day, datetime.time(12)))
    if minutes is not None:
        play["durationMin"] = minutes
    return _BG_STATS + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe="")
