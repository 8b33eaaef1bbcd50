"""The zip file around campaign.json and the photos."""

import hashlib
import zipfile
from codecs import BOM_UTF8
from collections.abc import Iterable
from io import SEEK_END, BytesIO
from typing import IO

from django.utils.translation import gettext as _

from . import limits
from .errors import BackupError, damaged, reading, require

DOCUMENT, CHECKSUM = "campaign.json", "campaign.sha256"
_DIRECTORY_RECORD = b"PK\x01\x02"
_UNIX = 3

Source = bytes | IO[bytes]  # a file is read piece by piece


def photo_name(number: int) -> str:
    return f"photos/{number}.jpg"


def pack(file: IO[bytes], document: bytes, photos: Iterable[bytes]) -> None:
    """The same bytes for the same campaign, whenever it is packed."""
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(_member(DOCUMENT), document, zipfile.ZIP_DEFLATED)
        archive.writestr(_member(CHECKSUM), _checksum(document))
        for number, jpeg in enumerate(photos, 1):
            archive.writestr(_member(photo_name(number)), jpeg)


def _member(name: str) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(name)
    member.create_system, member.external_attr = _UNIX, 0o100644 << 16
    return member


def _checksum(document: bytes) -> bytes:
    return f"{hashlib.sha256(document).hexdigest()}  {DOCUMENT}\n".encode()


class Archive:
    """Also reads a backup that was unpacked and zipped again, in a folder and with litter."""

    def __init__(self, source: Source) -> None:
        file = BytesIO(source) if isinstance(source, bytes) else source
        limits.check_size(file.seek(0, SEEK_END), limits.FILE_BYTES, _("MB in a file"))
        file.seek(0)
        if file.read(2) != b"PK":
            raise not_a_backup()
        # Counted first, as zipfile would spend memory on each.
        blocks = iter(lambda: file.read(limits.MB), b"")
        count = sum(block.count(_DIRECTORY_RECORD) for block in blocks)
        limits.check(count, limits.MEMBERS, _("files in a zip file"))
        with reading(_("the zip file itself")):
            self._zip = zipfile.ZipFile(file)
        members = {each.filename.replace("\\", "/").lower(): each for each in self._zip.infolist()}
        found = [name for name in members if name.rpartition("/")[2] == DOCUMENT]
        if not found:
            raise not_a_backup()
        if len(found) > 1:
            raise BackupError(_("This zip file holds several backups. Choose one at a time."))
        self._members, self._folder = members, found[0].removesuffix(DOCUMENT)
        unpacked = sum(each.file_size for each in members.values())
        limits.check_size(unpacked, limits.UNPACKED_BYTES, _("MB once unpacked"))
        self.document = self._read(DOCUMENT, limits.DOCUMENT_BYTES, _("MB of history"))
        self.document = self.document.removeprefix(BOM_UTF8)

    @property
    def edited(self) -> bool:
        if self._folder + CHECKSUM not in self._members:
            return True
        return self._read(CHECKSUM, limits.MB, _("MB in a checksum")) != _checksum(self.document)

    def photo(self, number: int) -> bytes:
        return self._read(photo_name(number), limits.PHOTO_BYTES, _("MB in a photo"))

    def _read(self, name: str, limit: int, what: str) -> bytes:
        member = self._members.get(self._folder + name)
        if member is None:
            raise damaged(_("%(file)s, which is missing") % {"file": name})
        limits.check_size(member.file_size, limit, what)
        # Other methods unpack without bound, whatever size the member claims.
        if member.flag_bits & 1 or member.compress_type not in (0, zipfile.ZIP_DEFLATED):
            raise BackupError(
                _(
                    "This zip file has a password or an unusual compression. "
                    "Unpack it, and zip it again without either."
                )
            )
        with reading(name), self._zip.open(member) as file:
            content = file.read(member.file_size + 1)
            require(len(content) == member.file_size)
        return content


def not_a_backup() -> BackupError:
    return BackupError(
        _(
            "This is not a Haven Log backup, which is a zip file with campaign.json in it. "
            "If your computer has unpacked the backup into a folder, zip that folder."
        )
    )
