"""Small play logs, written the way each program writes them."""

import io
import json
import zipfile

import openpyxl
import pytest

from campaign.imports import Unreadable, read

SEASON_2 = 221107


def typed(*lines, **options):
    return read(["\n".join(lines).encode()], **options)


def refusal(*files, **options):
    with pytest.raises(Unreadable) as caught:
        read([file.encode() if isinstance(file, str) else file for file in files], **options)
    return caught.value


def year_of(log):
    return [(row.month, row.attempt, row.rationing, row.won) for row in log.rows]


def dates_of(log):
    return [row.date and row.date.isoformat() for row in log.rows]


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def stats_play(day, won, *, people=(1, 2), **keys):
    scores = [{"playerRefId": person, "winner": won} for person in people]
    when = f"2023-05-{day:02} 00:00:00"
    return {"gameRefId": 7, "playDate": when, "playerScores": scores, **keys}


def bg_stats(*plays):
    people = [{"id": n, "name": name} for n, name in enumerate(("Ida", "Bo", "Cem", "Dee"), 1)]
    export = {
        "games": [{"id": 7, "bggId": SEASON_2}, {"id": 8, "bggId": 161936}],
        "players": [*people, {"id": 9, "name": "Anonymous player", "isAnonymous": True}],
        "plays": plays,
        "userInfo": {"meRefId": 1},
    }
    return json.dumps(export).encode()


def bgg_play(id, day, won, *, game=SEASON_2, extra="", comments=""):
    player = f'<players><player name="Zoë" color="Tern" win="{int(bool(won))}"/></players>'
    date = f"2023-05-{day:02}" if day else "0000-00-00"
    return (
        f'<play id="{id}" date="{date}" {extra}><item objectid="{game}"/>'
        f"<comments>{comments}</comments>{'' if won is None else player}</play>"
    )


def bgg(*plays, total=0):
    head = f'<?xml version="1.0" encoding="utf-8"?>\n<plays total="{total}">'
    return (head + "\n".join(plays) + "</plays>").encode()


def results_of(log):
    return "".join(
        "P" if row.month == "prologue" else {True: "W", False: "L", None: "?"}[row.won]
        for row in log.rows
    )


def answered(data, way):
    return read([data], **{way.option: way.value})


def ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(map(cell.format, r))}</table:table-row>" for r in rows
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f'<a><table:table table:name="A">{body}</table:table></a>',
        }
    )
