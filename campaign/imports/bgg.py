"""Plays saved from BoardGameGeek as XML, a hundred to a file."""

import io
import re
from collections.abc import Sequence
from dataclasses import replace
from html import escape
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import iterparse
from django.utils.translation import gettext as _

from . import limits
from .log import Report, Unreadable
from .plays import Play, flag, is_ours, pairs, pass_over_others, play_date, play_name
from .text import damaged, excerpt, not_a_play_log, one_line, tidy
from .vocabulary import yes_or_no

_DECLARATION = re.compile(r"<\?xml[^<>]*>|<!DOCTYPE[^<>]*>")
# A browser shows these unescaped, so they are bare in what is copied from its window.
_BARE = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)|<(?![a-zA-Z/!?])")
_QUOTING = re.compile(r'(?<==")[^"<>]*+(?:"(?!\s+[\w:]+\s*=|\s*/?>)[^"=<>\n]*+)++(?=")')
_COMMENT = re.compile(r"(?s)<comments>(.*?)(?=</comments\s*>|\Z)")
_CDATA = re.compile(r"(?s)(<!\[CDATA\[.*?(?:\]\]>|\Z))")


def is_xml(text: str) -> bool:
    return bool(re.match(r"[\s-]*(<[?!a-zA-Z]|This XML file|Mit dieser XML-Datei)", text))


def read_plays(texts: Sequence[str], report: Report) -> list[list[Play]]:
    nodes = limits.Nodes()
    pages = [page for text in texts for page in _pages(text, nodes)]
    everything = {play.get("id") or id(play): play for p in pages for play in p.iterfind("play")}
    total = max(_number(page, "total") or 0 for page in pages)
    if total > len(everything):
        message = _(
            "BoardGameGeek lists %(total)d plays, and these files hold %(count)d. "
            "If games are missing, add the other pages."
        )
        report.warn(message % {"total": total, "count": len(everything)})
    items = (play.find("item") for play in everything.values())
    others = [_text(each, "name") for each in items if each is not None and not _is_ours(each)]
    pass_over_others(others, report)
    found = [_plays(page, report) for page in pages]
    people = (each for page in pages for each in page.iterfind("play/players/player"))
    if any(yes_or_no(_text(each, "win")) for each in people):
        return found
    # win="0" is also what is written for a player whom nobody ticked.
    return [[replace(play, never_ticked=bool(play.wins)) for play in plays] for plays in found]


def _pages(text: str, nodes: limits.Nodes) -> list[Element]:
    """A file may hold several pages, one after the other, and a browser's words between them."""
    if "<plays" not in text:
        raise not_a_play_log()
    if "<!ENTITY" in text:
        raise Unreadable(_("The file defines XML entities. No play log does, so it was not read."))
    # The text is decoded already, whatever its declaration says. Line numbers are kept.
    parts = _CDATA.split(_DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), text))
    parts[::2] = map(_escaped, parts[::2])
    pages, depth = [], -1
    try:
        source = io.StringIO(f"<file>{''.join(parts)}</file>")
        for event, element in iterparse(source, ("start", "end")):
            depth += 1 if event == "start" else -1
            if event == "start":
                limits.check_depth(depth)
                nodes.add(1)
                pages += [element] if depth == 1 else []
    except ParseError as error:
        raise damaged(error.position[0]) from None
    if not pages or any(page.tag != "plays" for page in pages):
        raise not_a_play_log()
    return pages


def _escaped(xml: str) -> str:
    xml = _COMMENT.sub(lambda found: "<comments>" + found[1].replace("<", "&lt;"), xml)
    xml = _QUOTING.sub(lambda found: found[0].replace('"', "&quot;"), xml)
    return _BARE.sub(lambda found: escape(found[0]), xml)


def _is_ours(item: Element) -> bool:
    return is_ours(_text(item, "objectid"), _text(item, "name"))


def _plays(root: Element, report: Report) -> list[Play]:
    plays = []
    # The file is newest first, which orders plays that have no id.
    for number, play in reversed(list(enumerate(root.iterfind("play"), 1))):
        item = play.find("item")
        if item is None:
            report.pass_over(play_name(number), _("It names no game."))
        elif _is_ours(item):
            plays.append(_play(play, _text(root, "username").casefold(), play_name(number)))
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
