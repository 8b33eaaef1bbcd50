"""How names and free text are written in a calendar's cells, in both directions."""

import re

from .log import Players
from .text import one_line

# A spreadsheet set to another separator starts a cell in the middle of ours.
_CELL_START = r"""((?:^|[,;\t\n])[ "]*)"""
_FORMULA = r"(?='*[=+\-@＝＋－＠])"
_NAME = r"""\s*(?:"((?:[^"]|"")*)"\s*(?=[/,;\n]|$)|((?:\([^()\n]{0,80}\)|[^/,;\n])*))"""
_TOKEN = re.compile(_NAME + r"([/,;\n]|$)")
_BRACKETED = re.compile(r"([^(]+)\(([^()]+)\)")


def as_text(cell: str) -> str:
    """With an apostrophe wherever a spreadsheet could see a formula begin."""
    return re.sub(_CELL_START + _FORMULA, r"\1'", cell)


def from_text(cell: str) -> str:
    return re.sub(_CELL_START + "'" + _FORMULA, r"\1", cell)


def write_players(players: Players) -> str:
    return ", ".join(
        f"{_quoted(player)}/{_quoted(character)}" if character else _quoted(player)
        for player, character in players
    )


def _quoted(name: str) -> str:
    name = one_line(name)
    plain = re.fullmatch(r"[^\W\d_][\w .'’-]*", name) and not re.search(
        r"(?i) (and|und) |^.?a$", name
    )
    return name if plain or not name else '"' + name.replace('"', '""') + '"'


def read_players(cell: str) -> Players:
    """Reads Ann/Gull, Bo/Tern, or Ann (Gull) and Bo (Tern). A name in quotes is taken as it is."""
    if '"' not in cell and _joined_by_and(cell):
        cell = re.sub(r" (?:&|\+|and|und) (?![^()]{0,80}\))", ",", cell)
    pairs: list[tuple[str, str]] = []
    names: list[str] = []
    for quoted, bare, separator in _TOKEN.findall(cell):
        bracketed = None if names or separator == "/" else _BRACKETED.fullmatch(bare.strip())
        names += bracketed.groups() if bracketed else [quoted.replace('""', '"') or bare]
        if separator != "/":
            player, *characters = map(one_line, names)
            pairs += [(player, character) for character in characters or [""]]
            names = []
    return tuple(pair for pair in pairs if any(pair))


def read_characters(cell: str) -> list[str]:
    return [name for part in re.split(r"[,;\n]", cell) if (name := one_line(part))]


def _joined_by_and(cell: str) -> bool:
    """Ann/Salt and Pepper is one player; Ann/Gull and Bo/Tern are two."""
    return "/" not in cell or any(part.count("/") > 1 for part in cell.split(","))
