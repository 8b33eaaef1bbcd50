"""A game's chance of winning as a small drawing, for paper and pictures."""

from itertools import groupby

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaign.debrief.analysis import Analysis, Swing

_LARGE_SWING = 10  # percentage points


def turning_point(swings: tuple[Swing, ...]) -> Swing | None:
    """The largest swing: if possible not the one that ended the game, and in a defeat, a fall."""
    large = [each for each in Analysis(swings).moments if abs(each.change) >= _LARGE_SWING]
    lost = bool(swings) and swings[-1].after == 0
    return max(
        large,
        key=lambda each: (0 < each.after < 100, lost and each.change < 0, abs(each.change)),
        default=None,
    )


def drawn(swings: tuple[Swing, ...]) -> SafeString:
    """Unlike the debrief's it has no letters or icons, which would slow a book of 24 games."""
    first, turns = swings[0].turn, swings[-1].turn - swings[0].turn + 1
    pivot = turning_point(swings)
    points, epidemics, mark = [f"5 {105 - swings[0].before}"], "", ""
    for turn, run in groupby(swings, key=lambda swing: swing.turn):
        parts = list(run)
        for i, swing in enumerate(parts, 1):
            x, y = 5 + 230 * (turn - first + i / len(parts)) / turns, 105 - swing.after
            points.append(f"{x:.1f} {y}")
            epidemics += f"M{x:.1f} 105l-4 8h8z" * bool(swing.epidemics)
            if swing is pivot:
                mark = f'<circle cx="{x:.1f}" cy="{y}" r="4.5" fill="#dcae52" stroke="#17405a"/>'
    line, title = " ".join(points), escape(_("The chance of winning"))
    return mark_safe(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 114" role="img">'
        f'<title>{title}</title><path d="M5 105 {line}V105z" fill="#d2e5de"/>'
        f'<path d="M5 5H235M5 55H235M5 105H235{epidemics}" fill="#8f2418" stroke="#cdbf9d" '
        f'stroke-width=".6"/><path d="M{line}" fill="none" stroke="#17405a" stroke-width="2" '
        f'stroke-linejoin="round"/>{mark}</svg>'
    )
