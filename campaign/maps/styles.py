"""The styles for paper, worked out from the screen's stylesheet so that the two cannot drift."""

import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders

SCREEN_ONLY = "/* Screen only"
ISSUED: set[str] = set()  # the only inline styles that the content security policy lets through

# Neither WeasyPrint nor resvg can ask a font for its lining figures, so digits borrow another.
_PAPER_ONLY = """
.m-sheet { font-family: Alegreya Sans,var(--fallbacks),sans-serif; }
.m-place text, .m-cube text, .m-piece text, .m-stop text, .m-price text, .m-risk text {
  font-family: Helvetica, Arial, Noto Sans Hebrew, sans-serif;
}
.m-stop text, .m-price text, .m-risk text { font-size: 9.5px; }
.m-place text { font-size: 11.5px; }
.m-cube text { font-size: 13.5px; }
.m-cube .m-long { font-size: 11px; }
.m-piece text { font-size: 9.5px; }
.m-name .m-halo { fill: none; stroke: var(--m-halo); stroke-width: 2.6px; stroke-linejoin: round; }
.m-margin { fill: #fff; fill-rule: evenodd; }
.m-neatline { fill: none; stroke: var(--m-ink); stroke-width: .6px; }
.m-chequers { stroke-width: 3px; }
.m-degrees { fill: var(--m-faint); font-family: Alegreya,var(--fallbacks),serif; font-size: 9px; }
.m-cartouche rect { fill: var(--m-halo); stroke: var(--m-ink); }
.m-cartouche text { fill: var(--m-ink); font-family: Alegreya,var(--fallbacks),serif; }
"""


def static_text(name: str) -> str:
    found = finders.find(name)
    if not found:
        raise FileNotFoundError(f"The static file {name} is missing.")
    return Path(found).read_text(encoding="utf-8")


def _shared() -> list[str]:
    """The palette's block, and the rules after it."""
    text = static_text("css/map.css").split(SCREEN_ONLY)[0]
    return re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL).split("}", 1)


@cache
def palette() -> dict[str, str]:
    """Each variable's light colour."""
    return dict(re.findall(r"(--[\w-]+): (?:var\(--light, )?(#\w+)", _shared()[0]))


@cache
def _paper_rules() -> list[str]:
    """The shared rules with their colours filled in."""
    fallbacks = re.findall(r"--fallbacks: (.*);", static_text("css/report-fonts.css"))[0]
    values = palette() | {"--fallbacks": fallbacks.replace(", ", ",")}
    css = re.sub(r"var\((--[\w-]+)\)", lambda found: values[found[1]], _shared()[1] + _PAPER_ONLY)
    return re.findall(r"[^}]+}", " ".join(css.split()))


@cache
def paper_styles(only: tuple[str, ...] = ()) -> str:
    """With `only`, the rules that name one of these."""
    rules = _paper_rules()
    wanted = (rule for rule in rules if not only or any(n in rule.split("{")[0] for n in only))
    sheet = "".join(wanted)
    ISSUED.add(sheet)
    return f"<style>{sheet}</style>"
