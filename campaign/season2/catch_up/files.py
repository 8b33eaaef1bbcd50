"""Telling a backup from a play log, for the upload page and the command alike."""

from collections.abc import Sequence

from django.core.files import File
from django.utils.translation import gettext as _

from campaign import imports
from campaign.backups import Source
from campaign.backups import limits as backup_limits
from campaign.imports import limits


def read(files: Sequence["File[bytes]"]) -> Source | list[bytes]:
    """A backup, or else the contents of a play log's files. A large backup is left on the disk."""
    limits.check(len(files), limits.FILES, _("files at once"))
    size = sum(file.size for file in files)
    if len(files) == 1 and size > limits.BYTES and files[0].read(2) == b"PK":
        limits.check_size(size, backup_limits.FILE_BYTES, _("MB of a backup"))
        assert files[0].file
        return files[0].file
    limits.check_size(size, limits.BYTES, _("MB at once"))
    contents = [file.read() for file in files]
    if not any(map(imports.looks_like_backup, contents)):
        return contents
    if len(files) > 1:
        raise imports.Unreadable(_("A backup is a whole campaign. Bring it in by itself."))
    return bytes(contents[0])
