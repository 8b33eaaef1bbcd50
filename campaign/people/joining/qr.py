"""A link as a QR code, for a page or a terminal."""

from io import StringIO

import segno
from django.utils.safestring import SafeString, mark_safe

_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def as_svg(link: str) -> SafeString:
    """Dark on white in either theme, as some cameras read nothing else."""
    code = segno.make_qr(link, error="m")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


def as_text(link: str, *, coloured: bool) -> str:
    """The blocks are the light parts, so a pale terminal has to be told its colours."""
    out = StringIO()
    segno.make_qr(link).terminal(out, compact=True, border=2)
    lines = out.getvalue().splitlines()
    return "\n".join(f"{_WHITE_ON_BLACK}{line}{_PLAIN}" if coloured else line for line in lines)
