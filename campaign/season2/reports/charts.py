"""A figure through the year, as a small line chart. What is not known is left as a gap."""

import math
from collections.abc import Sequence
from itertools import groupby

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

WIDTH, HEIGHT = 1000, 165
_TOP, _BASE = 24, 140
_FEWEST_COLUMNS = 8  # so that a young campaign's line is not stretched across the page


def line_chart(title: str, games: Sequence[tuple[str, bool, int | None]]) -> SafeString:
    """Each game is its month's short name, whether it was won, and the figure. The axis is at 0."""
    step = WIDTH / max(len(games), _FEWEST_COLUMNS)
    most = max([1, *(value or 0 for _month, _won, value in games)])
    line, dots, labels, gaps = "", {True: "", False: ""}, "", ""
    pen = "M"
    for i, (_month, won, value) in enumerate(games):
        x = step * (i + 0.5)
        if value is None:
            gaps += f"M{x - step / 2:.0f} 4h{math.ceil(step)}V{_BASE}h-{math.ceil(step)}z"
            labels += f'<text x="{x:.0f}" y="{_BASE - 50}">?</text>'
            pen = "M"
            continue
        y = _BASE - (_BASE - _TOP) * value / most
        line, pen = f"{line}{pen}{x:.0f} {y:.0f}", "L"
        dots[won] += f"M{x:.0f} {y - 6:.0f}l6 6-6 6-6-6z"
        labels += f'<text x="{x:.0f}" y="{y - 10:.0f}">{value}</text>'
    rules, left = f"M0 {_BASE}H{WIDTH}M0 4V{_BASE}", 0.0
    for month, run in groupby(games, key=lambda game: game[0]):
        right = left + step * len(list(run))
        labels += f'<text x="{(left + right) / 2:.0f}" y="{_BASE + 18}">{escape(month)}</text>'
        rules, left = f"{rules}M{right:.0f} 4V{_BASE + 5}", right
    return mark_safe(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img">'
        f'<title>{escape(title)}</title><path class="gaps" d="{gaps}" fill="#eee"/>'
        f'<path d="{rules}" fill="none" stroke="#cdbf9d"/><g stroke="#17405a" stroke-width="2">'
        f'<path class="line" d="{line}" fill="none"/><path d="{dots[True]}" fill="#17405a"/>'
        f'<path d="{dots[False]}" fill="#fff"/></g><g font-family="Alegreya Sans" font-size="17" '
        f'fill="#1d2a38" text-anchor="middle">{labels}</g></svg>'
    )
