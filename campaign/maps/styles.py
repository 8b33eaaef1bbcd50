"""The styles for paper, worked out from the screen's stylesheet so that the two cannot drift."""

import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders

SCREEN_ONLY = "/* Screen only"

# WeasyPrint cannot ask a font for its lining figures inside an SVG, so digits borrow another.
_PAPER_ONLY = """
.m-place text, .m-cube text, .m-piece text { font-family: Helvetica, Arial, sans-serif; }
.m-place text { font-size: 10.5px; }
.m-cube text { font-size: 13.5px; }
.m-cube .m-long { font-size: 11px; }
.m-piece text { font-size: 9.5px; }
.m-name .m-halo { fill: none; stroke: var(--m-halo); stroke-width: 2.6px; stroke-linejoin: round; }
.m-margin { fill: #fff; fill-rule: evenodd; }
.m-neatline { fill: none; stroke: var(--m-ink); stroke-width: .6px; }
.m-chequers { stroke-width: 3px; }
.m-degrees { fill: var(--m-faint); font-family: Alegreya, serif; font-size: 9px; }
.m-cartouche rect { fill: var(--m-halo); stroke: var(--m-ink); }
.m-cartouche text { fill: var(--m-ink); font-family: Alegreya, serif; }
"""


def static_text(name: str) -> str:
    found = finders.find(name)
    if not found:
        raise FileNotFoundError(f"The static file {name} is missing.")
    return Path(found).read_text(encoding="utf-8")


@cache
def paper_styles() -> str:
    """The shared rules with each variable replaced by its light colour."""
    shared = re.sub(
        r"/\*.*?\*/", "", static_text("css/map.css").split(SCREEN_ONLY)[0], flags=re.DOTALL
    )
    palette, rules = shared.split("}", 1)
    colours = dict(re.findall(r"(--[\w-]+): (?:light-dark\()?(#\w+)", palette))
    css = re.sub(r"var\((--[\w-]+)\)", lambda found: colours[found[1]], rules + _PAPER_ONLY)
    return f"<style>{' '.join(css.split())}</style>"
