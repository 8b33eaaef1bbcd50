"""Measures and wraps names without a font at hand."""

import unicodedata
from functools import lru_cache

SIZE = 12.5
LEADING = 11
WIDEST = 78
LONGEST = 124  # of a line that has nowhere to break
MOST_LINES = 3

# Widths of Alegreya Sans Bold in ems, rounded up.
_WIDTHS = {
    letter: width
    for width, letters in {
        0.16: " ", 0.24: "',.:;", 0.28: "!il", 0.32: "()-/I[\\]j{|}", 0.36: '"?Jfrt', 0.4: "*`cs",
        0.44: "Lz", 0.48: "$+<=>F^_evxy~", 0.52: "CESTagkopq", 0.56: "#0123456789PYZbdhnu",
        0.6: "ABGKRV", 0.64: "UXß", 0.68: "DOQ", 0.72: "&HNw", 0.84: "Mm", 0.92: "%@W",
    }.items()
    for letter in letters
}  # fmt: skip


def _em(letter: str) -> float:
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    # Other scripts fall back to some system font, so leave them plenty of room.
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.25 if unicodedata.category(letter) == "So" else 1.05
    if unicodedata.bidirectional(letter) in ("R", "AL"):
        return 0.62
    return 0.95 if letter.isupper() else 0.78


def width(text: str, size: float = SIZE) -> float:
    return size * sum(map(_em, unicodedata.normalize("NFD", text)))


def _cut_short(line: str) -> str:
    if width(line) <= LONGEST:
        return line
    fits = next(i for i in range(len(line)) if width(line[: i + 1] + "…") > LONGEST)
    return line[:fits].rstrip() + "…"


@lru_cache(maxsize=512)
def wrap(name: str) -> tuple[str, ...]:
    """Even lines, three at most. A word is never broken: its line is wider, or else cut short."""
    rest = " ".join(name.split())
    even = min(WIDEST, width(rest) / 2 + 16)
    lines: list[str] = []
    while width(rest) > WIDEST and len(lines) < MOST_LINES - 1:
        # Chinese and Japanese have no spaces, and may break after any character.
        breaks = [
            i + 1
            for i, letter in enumerate(rest[:-1])
            if (letter in " -" and i) or "\u3040" <= letter <= "\u9fff"
        ]
        if not breaks:
            break
        cut = max((i for i in breaks if width(rest[:i]) <= even), default=breaks[0])
        lines.append(rest[:cut].rstrip())
        rest = rest[cut:].lstrip()
    return tuple(map(_cut_short, (*lines, rest)))
