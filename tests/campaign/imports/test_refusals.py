import pytest

from campaign.imports import limits, looks_like_backup
from tests.campaign.imports.logs import bg_stats, bgg, bgg_play, refusal, stats_play, xlsx, zipped

BACKUP = zipped({"campaign.json": "{}"})
ENTITY = '<!DOCTYPE plays [<!ENTITY a "b">]><plays>&a;</plays>'
REFUSALS = {
    "nothing": (lambda: b" \n", "empty"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "damaged"),
    "pdf": (lambda: b"%PDF-1.7", "PDF"),
    "photo": (lambda: b"\xff\xd8\xff\xe0", "picture"),
    "zip": (lambda: zipped({"plays.csv": "W"}), "zip archive"),
    "numbers": (lambda: zipped({"Index/Document.iwa": ""}), "Save it as xlsx"),
    "backup": (lambda: BACKUP, "backup"),
    "from a backup": (lambda: '{\n"application":"havenlog",\n"format":2}', "Zip its whole folder"),
    "bytes": (lambda: bytes(range(256)), "not a play log"),
    "prose": (lambda: "Dear diary, we won today.", "not a play log"),
    "page": (lambda: "<!doctype html><p>Sign in", "not a play log"),
    "json": (lambda: '{"a": 1}', "not a play log"),
    "blank calendar": (lambda: "Month,Result\nJanuary,", "no finished games"),
    "listed, unplayed": (bg_stats, "no plays of"),
    "other plays": (lambda: bg_stats(stats_play(1, True, gameRefId=8)), "no plays of"),
    "other xml": (lambda: bgg(bgg_play(1, 1, True, game=30549)), "no plays of"),
    "cut json": (lambda: bg_stats(stats_play(1, True))[:-9], "cut short"),
    "cut xml": (lambda: bgg(bgg_play(1, 1, True))[:-9], "cut short"),
    "cut xlsx": (lambda: xlsx(A=[["Result"], ["W"]])[:-99], "cut short"),
    "entities": (lambda: ENTITY, "entities"),
    "workbook entities": (lambda: zipped({"xl/workbook.xml": ENTITY}), "damaged"),
    "size": (lambda: bytes(limits.BYTES + 1), "30 MB"),
    "text size": (lambda: "x" * (limits.TEXT_CALENDAR_BYTES + 1), "2 MB"),
    "unpacked": (lambda: zipped({"xl/a": bytes(limits.UNPACKED_BYTES + 1)}), "60 MB"),
    "parts": (lambda: zipped({f"xl/{n}": "" for n in range(2001)}), "2000 parts"),
    "rows": (lambda: "Result\n" + "W\n" * 5000, "5000 rows"),
    "sheet rows": (lambda: xlsx(A=[["Result"], *[[]] * 5000, ["W"]]), "5000 rows"),
    "far cell": (lambda: xlsx(A=[["Result"], *[[]] * 9000, {"XFD": "W"}]), "too far out"),
    "columns": (lambda: "Result" + ",x" * 200, "200 columns"),
    "sheet columns": (lambda: xlsx(A=[["Result", *"x" * 200]]), "200 columns"),
    "cells": (lambda: "Result" + ("\nW" + ",x" * 99) * 501, "50000 filled cells"),
    "values": (lambda: '{"games": [' + "1," * 3_000_001, "3000000 values"),
    "cell": (lambda: "Result,Notes\nW," + "x" * 200_000, "20000 characters"),
    "games": (lambda: bgg(bgg_play(1, 1, True, extra='quantity="999999999"')), "500 games"),
    "json depth": (lambda: "[" * 41 + "]" * 41, "40 levels"),
    "json abyss": (lambda: "[" * 100_000, "40 levels"),
    "xml depth": (lambda: "<plays>" * 41, "40 levels"),
    "records": (lambda: "[" + "[]," * 500_000, "500000 records"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_a_refusal_says_why(name):
    make, cause = REFUSALS[name]
    fault = refusal(make())
    assert cause in str(fault)
    assert fault.option is None


def test_a_sheet_of_other_games():
    assert "no plays of" in str(refusal("Game,Result\nChess,W\nPandemic Legacy Season 1,L"))


def test_formats_are_not_mixed():
    assert "together" in str(refusal(bgg(bgg_play(1, 1, True)), bg_stats(stats_play(1, True))))
    assert "together" in str(refusal("Result\nW", "Result\nL"))


def test_a_backup_is_told_from_a_play_log():
    assert looks_like_backup(BACKUP)
    others = [b"", b"campaign.json", BACKUP[:-9], xlsx(A=[["campaign.json"]])]
    assert not any(map(looks_like_backup, others))
