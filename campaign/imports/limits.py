"""How much the readers take. docs/play-logs.md lists these."""

from django.utils.translation import gettext as _

from .log import Unreadable

MB = 1024 * 1024

FILES = 200
BYTES = 30 * MB  # all files together
TEXT_CALENDAR_BYTES = 2 * MB
UNPACKED_BYTES = 60 * MB
ARCHIVE_MEMBERS = 2_000
WORKBOOK_SECONDS = 20
ROWS = 5_000
COLUMNS = 200
FILLED_CELLS = 50_000
CELL_LENGTH = 20_000
NESTING = 40
NODES = 500_000  # XML elements, or JSON objects and lists, in all files together
JSON_VALUES = 3_000_000
GAMES = 500
PLAYERS = 50


def check(amount: int, limit: int, what: str, where: str = "") -> None:
    if amount > limit:
        message = _("There is too much here: Haven Log reads at most %(limit)s %(what)s.")
        raise Unreadable(message % {"limit": limit, "what": what}, where)


def check_size(size: int, limit: int, what: str) -> None:
    check(-(-size // MB), limit // MB, what)


class Nodes:
    """Counts across the files of one import, so that many small ones are no way round."""

    def __init__(self) -> None:
        self._count = 0

    def add(self, count: int) -> None:
        self._count += count
        if self._count > NODES:
            check(self._count, NODES, _("records and elements"))


def check_depth(depth: int) -> None:
    if depth > NESTING:
        check(depth, NESTING, _("levels of nesting"))
