"""BG Stats: a whole export or a shared play file. Nearly every key is optional."""

import json
import re
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from . import limits
from .log import Report
from .plays import Play, flag, is_ours, pairs, pass_over_others, play_date, play_name
from .text import damaged, not_a_play_log, one_line, tidy
from .vocabulary import yes_or_no

JsonObject = dict[str, Any]

_LIKELY_LOSSES = 2  # a longer log with no winner in any game may be one that nobody ticks


def read_plays(text: str, nodes: limits.Nodes, report: Report) -> list[Play]:
    export = _load(text, nodes)
    if not isinstance(export, dict) or not export.keys() & {"games", "plays"}:
        raise not_a_play_log()
    games = {_text(game, "id"): game for game in _records(export, "games")}
    people = {_text(person, "id"): person for person in _records(export, "players")}
    people.pop("", None)
    info = export.get("userInfo")
    keeper = _text(info, "meRefId") if isinstance(info, dict) else ""
    plays, others = [], []
    for number, play in enumerate(_records(export, "plays"), 1):
        game = _text(play, "gameRefId")
        if not game or game not in games:
            report.pass_over(play_name(number), _("It belongs to no game that the file lists."))
            continue
        name = _text(games[game], "name")
        if is_ours(_text(games[game], "bggId"), name):
            plays.append(_play(play, people, keeper, play_name(number)))
            limits.check(len(plays), limits.GAMES, _("games"))
        else:
            others.append(name)
    pass_over_others(others, report)
    scores = (each for play in _records(export, "plays") for each in _records(play, "playerScores"))
    if len(plays) > _LIKELY_LOSSES and not any(yes_or_no(_text(each, "winner")) for each in scores):
        return [replace(play, never_ticked=bool(play.wins)) for play in plays]
    return plays


def _load(text: str, nodes: limits.Nodes) -> object:
    nodes.add(text.count("{") + text.count("["))
    limits.check(text.count(","), limits.JSON_VALUES, _("values in a file"))
    try:
        export = json.loads(text, strict=False)
    except RecursionError:
        limits.check_depth(limits.NESTING + 1)
    except ValueError as error:
        raise damaged(getattr(error, "lineno", None)) from None
    level, depth = [export], 0
    while level := [each for each in level if isinstance(each, dict | list)]:
        limits.check_depth(depth := depth + 1)
        level = [v for each in level for v in (each.values() if isinstance(each, dict) else each)]
    return export


def _records(record: JsonObject, key: str) -> list[JsonObject]:
    found = record.get(key) or []
    if not isinstance(found, list) or not all(isinstance(each, dict) for each in found):
        raise not_a_play_log()
    return found


def _text(record: JsonObject, key: str) -> str:
    value = record.get(key)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return tidy(str(value)) if isinstance(value, str | int) else ""


def _flag(record: JsonObject, key: str, where: str) -> bool | None:
    return flag(_text(record, key), key, where)


def _play(play: JsonObject, people: dict[str, JsonObject], keeper: str, where: str) -> Play:
    scores = _records(play, "playerScores")
    limits.check(len(scores), limits.PLAYERS, _("players in a game"), where)
    players: list[tuple[str, str]] = []
    company = set()
    for score in sorted(scores, key=lambda score: _text(score, "seatOrder").zfill(4)):
        reference = _text(score, "playerRefId")
        person = people.get(reference, {})
        name = "" if _flag(person, "isAnonymous", where) else one_line(_text(person, "name"))
        if name and reference != keeper:
            company.add(name)
        players += pairs(name or one_line(_text(score, "anonymousName")), _text(score, "role"))
    played = _text(play, "playDate") or _text(play, "playDateYmd")
    time = re.search(r"(\d\d?):\d\d(:\d\d)?", played)
    ignored = _("It is marked to be ignored, and was left out.")
    return Play(
        id=_text(play, "uuid"),
        date=play_date(played, where),
        time=time[0].zfill(8 if time[2] else 5) if time else "",
        logged=(_text(play, "entryDate").replace("T", " "), 0),
        wins=tuple(won for each in scores if (won := _flag(each, "winner", where)) is not None),
        players=tuple(players),
        company=frozenset(company),
        board=_text(play, "board"),
        comments=_text(play, "comments"),
        left_out=ignored if _flag(play, "ignored", where) else "",
    )
