"""Plays saved from BoardGameGeek as XML, a hundred to a file."""

import io
import re
from collections import deque
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from . import limits, markup
from .log import Unreadable
from .plays import Play, flag, is_ours, pairs, play_date, play_name
from .text import excerpt, not_a_play_log, one_line, tidy

# What a browser puts above XML that is copied from its window.
_PREAMBLE = re.compile(r"\s*(?:(?:This XML file|Mit dieser XML-Datei)[^<]*)?(?:<\?xml[^>]*>)?")


def is_xml(text: str) -> bool:
    return bool(re.match(r"\s*(<[?!a-zA-Z]|This XML file|Mit dieser XML-Datei)", text))


def read_plays(texts: Sequence[str], warnings: list[str]) -> list[list[Play]]:
    nodes = limits.Nodes()
    roots = [_root(text, nodes) for text in texts]
    ids = {play.get("id") or id(play) for root in roots for play in root.iterfind("play")}
    total = max(_number(root, "total") or 0 for root in roots)
    if total > len(ids):
        message = _(
            "BoardGameGeek lists %(total)d plays, and these files hold %(count)d. "
            "If games are missing, add the other pages."
        )
        warnings.append(message % {"total": total, "count": len(ids)})
    return [_plays(root) for root in roots]


def _root(text: str, nodes: limits.Nodes) -> Element:
    if "<plays" not in text:
        raise not_a_play_log()
    # The text is decoded already, whatever its declaration says. Line numbers are kept.
    text = _PREAMBLE.sub(lambda found: "\n" * found[0].count("\n"), text, count=1)
    (root,) = deque(markup.elements(io.StringIO(text), nodes), maxlen=1)
    if root.tag != "plays":
        raise not_a_play_log()
    return root


def _plays(root: Element) -> list[Play]:
    plays = []
    # The file is newest first, which orders plays that have no id.
    for number, play in reversed(list(enumerate(root.iterfind("play"), 1))):
        item = play.find("item")
        if item is None or is_ours(_text(item, "objectid"), _text(item, "name")):
            where = play_name(number)
            if item is None:
                raise Unreadable(_("It names no game. Save the file again."), where)
            plays.append(_play(play, _text(root, "username").casefold(), where))
            limits.check(len(plays), limits.GAMES, _("games"))
    return plays


def _text(element: Element, key: str) -> str:
    return one_line(element.get(key, ""))


def _number(element: Element, key: str) -> int | None:
    text = _text(element, key)
    return int(text) if re.fullmatch(r"\d{1,18}", text) else None


def _flag(element: Element, key: str, where: str) -> bool | None:
    return flag(_text(element, key), key, where)


def _play(play: Element, keeper: str, where: str) -> Play:
    people = play.findall("players/player")
    limits.check(len(people), limits.PLAYERS, _("players in a game"), where)
    names = [_text(each, "name") or _text(each, "username") for each in people]
    wins = tuple(won for each in people if (won := _flag(each, "win", where)) is not None)
    quantity = _number(play, "quantity") if _text(play, "quantity") else 1
    if quantity is None:
        about = {"text": excerpt(_text(play, "quantity"))}
        raise Unreadable(_("“%(text)s” is not a number of games.") % about, where)
    unfinished = _flag(play, "incomplete", where) or not quantity
    return Play(
        id=_text(play, "id"),
        date=play_date(_text(play, "date"), where),
        time="",
        logged=("", _number(play, "id") or 0),
        wins=() if _flag(play, "nowinstats", where) and not any(wins) else wins,
        players=tuple(
            pair
            for name, each in zip(names, people, strict=True)
            for pair in pairs(name, _text(each, "color"))
        ),
        company=frozenset(
            name
            for name, each in zip(names, people, strict=True)
            if name.casefold() not in ("", "anonymous player")
            and not (keeper and _text(each, "username").casefold() == keeper)
        ),
        comments=tidy(play.findtext("comments", "")),
        quantity=quantity,
        left_out=_("It is marked as unfinished, and was left out.") if unfinished else "",
    )
