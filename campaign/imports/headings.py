"""What a calendar's headings mean. Anything less than a clear match is no match."""

import re
from collections.abc import Sequence
from functools import lru_cache

from django.utils.translation import gettext as _

from . import dates, vocabulary
from .vocabulary import ATTEMPTS, FILLERS, fold

RESULTS = ("result", "won", "lost", "second")
NONE = "none"

_HEADINGS = {
    "month": r"(game|campaign|ingame|legacy|spiel|kampagnen)?(month|monat)(name)?",
    "attempt": r"attempt(s|no|number)?|try|tries|half|earlylate|versuche?|(monats)?halfte|fruhspat",
    "rationing": (
        r"(rations?|rationen|rationing|rationierungs?|funding|finanzierungs?)(level|lvl|stufe)?"
    ),
    "date": r"(play|game|spiel)?(date|datum)(played|ofplay)?|playedon|gespieltam|when|wann",
    "players": r"(players?|spieler(innen)?|mitspieler)(names?|(and|und)?(chara[ck]ter[es]?))?\d?",
    "characters": r"(chara[ck]ter[es]?|roles?|rollen?)\d?",
    "result": (
        r"(game|spiel)?(result|ergebnis|outcome|ausgang)s?|resultat|wl|gv|sn"
        r"|(won|win)(or)?(lost|loss|lose)|gewonnen(oder)?verloren|sieg(oder)?niederlage"
    ),
    "won": r"(did)?(we)?(won|wins?)|victory|(habenwir)?gewonnen|siege?|geschafft",
    "lost": r"lost|loss(es)?|defeat|verloren|niederlagen?",
    "played": r"played|gespielt",
    "cities": (
        r"(numberof|noof|total|(an)?zahl(der)?)?"
        r"((cities|stae?dte)((in|on)(the)?grid|(im|des|am)rasters?)?|(grid|raster)(cities|stae?dte))"
        r"|grid(size)?|sizeof(the)?grid|raster(grosse)?"
    ),
    "notes": r"notes?|comments?|remarks?|notiz(en)?|kommentare?|(be|an)merkung(en)?",
    "game": r"(board)?game(name|no|number)?|(brettspiel|spiel|partie)(nr)?|nr",
}
# These make it a column about something else, as in "Cities (added)" or "Next month".
_QUALIFIERS = re.compile(
    r"\b(added|new|next|after|change|lost|dead|planned|expected|real"
    r"|neue?|hinzu\w*|nachste\w*|danach|anderung|verloren|tot|geplant|erwartet)\b"
)


def roles() -> dict[str, str]:
    """What a column can be read as."""
    return {
        "month": _("Month"),
        "attempt": _("First or second attempt"),
        "date": _("Date"),
        "result": _("Result"),
        "second": _("Result of the second attempt"),
        "won": _("Ticked if won"),
        "lost": _("Ticked if lost"),
        "played": _("Ticked if played"),
        "rationing": _("Rationing level"),
        "players": _("Players"),
        "characters": _("Characters"),
        "cities": _("Grid cities"),
        "notes": _("Notes"),
        "game": _("The game’s name or number"),
        NONE: _("Passed over"),
    }


@lru_cache(maxsize=1024)
def role(cell: str) -> str | None:
    name, remark = [*re.split(r"[(\[（]", cell, maxsplit=1), ""][:2]
    words = fold(name).replace(" ", "")
    found = next((each for each, form in _HEADINGS.items() if re.fullmatch(form, words)), None)
    return None if found not in RESULTS and is_qualified(remark) else found


def is_qualified(text: str) -> bool:
    return bool(_QUALIFIERS.search(fold(text)))


def _of_one_attempt(cell: str) -> tuple[str, int] | None:
    """Reads "2nd attempt" or "Date (early)". The role is empty if the heading names none."""
    words = fold(cell).split()
    attempts = [ATTEMPTS[word] for word in words if word in ATTEMPTS]
    if len(attempts) != 1:
        return None
    rest = " ".join(word for word in words if word not in ATTEMPTS and word not in FILLERS)
    found = role(rest) if rest else ""
    return None if found in (None, "players", "characters", "month") else (found or "", attempts[0])


def by_attempt(row: Sequence[str]) -> dict[int, tuple[str, int]]:
    """The columns that belong to a first or to a second attempt, if the row has such headings."""
    plain = {role(cell) for cell in row if cell}
    found = {
        i: part
        for i, cell in enumerate(row)
        if cell and ("month" in plain or len(cell) > 1) and (part := _of_one_attempt(cell))
    }
    attempts = {attempt for _role, attempt in found.values()}
    both = attempts == {1, 2} or (attempts == {2} and "result" in plain)
    return found if both and len(set(found.values())) == len(found) else {}


def score(row: Sequence[str]) -> tuple[bool, int]:
    """Whether the row could head a calendar, and how many known headings it has."""
    names = {name for cell in row if cell and (name := role(cell))}
    # "Won" is a heading or a result, depending on its company.
    bare = {role(cell) for cell in row if not cell.endswith("?")} & {"won", "lost"}
    if by_attempt(row):
        names |= {"result", "second"}
    elif bare and names <= {"result", "won", "lost"}:
        return False, 0
    if any(vocabulary.is_month(cell) or dates.parse(cell) for cell in row if cell):
        return False, 0
    return len(names) > 1 and not names.isdisjoint(RESULTS), len(names)
