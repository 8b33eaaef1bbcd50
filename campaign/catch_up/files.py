"""Telling a backup from a play log, for the upload page and the command alike."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from .. import imports
from ..backups import limits as backup_limits
from ..imports import limits


def check_sizes(sizes: Sequence[int]) -> None:
    """Before anything is read. Only a lone file can be a backup, which may be much larger."""
    limits.check(len(sizes), limits.FILES, _("files at once"))
    if len(sizes) > 1:
        limits.check_size(sum(sizes), limits.BYTES, _("MB at once"))
    else:
        limits.check_size(sum(sizes), backup_limits.FILE_BYTES, _("MB of a backup"))


def is_backup(files: Sequence[bytes]) -> bool:
    found = any(map(imports.looks_like_backup, files))
    if found and len(files) > 1:
        raise imports.Unreadable(_("A backup is a whole campaign. Bring it in by itself."))
    return found
