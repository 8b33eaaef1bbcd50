"""How much a backup may hold. docs/backups.md lists these."""

import re

from django.utils.translation import gettext as _

from .errors import BackupError

MB = 1024 * 1024

FILE_BYTES = 800 * MB
UNPACKED_BYTES = 900 * MB
DOCUMENT_BYTES = 100 * MB
PHOTO_BYTES = 20 * MB
POSITION_BYTES = 1 * MB  # one world, or one table
MEGAPIXELS = 25
MEMBERS = 10_000
ENTRIES = 100_000
RECORDS = 2_000_000  # JSON objects and lists
NESTING = 40

_BRACKETS = bytes.maketrans(b"[{]}", b"(())")
_ALL_BUT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))


def check(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        message = _("This is too much for a backup: Haven Log reads at most %(limit)s %(what)s.")
        raise BackupError(message % {"limit": limit, "what": what})


def check_size(size: int, limit: int, what: str) -> None:
    check(-(-size // MB), limit // MB, what)


def check_structure(document: bytes) -> None:
    """Measures JSON by its brackets alone, before any memory is spent on parsing it."""
    marks = document.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = marks.translate(_BRACKETS, _ALL_BUT_STRUCTURE).replace(b'""', b"")
    check(marks.count(b"("), RECORDS, _("records"))
    brackets = re.sub(rb'"[^"]*"', b"", marks)
    brackets += b")" * (brackets.count(b"(") - brackets.count(b")"))  # a file that was cut short
    depth = 0
    while b"()" in brackets:
        brackets, depth = brackets.replace(b"()", b""), depth + 1
        check(depth, NESTING, _("levels of nesting"))
