"""Which campaign a backup is of."""

import msgspec

from . import limits, schema
from .archive import Archive, Source


class _Campaign(msgspec.Struct):
    secret: schema.Line


class _Document(msgspec.Struct):
    campaign: _Campaign


def secret_in(source: Source) -> str | None:
    """The same in every backup of one campaign. None if it is damaged, which `restore` explains."""
    document = Archive(source).document
    limits.check_structure(document)
    try:
        return msgspec.json.decode(document, type=_Document).campaign.secret
    except (msgspec.DecodeError, UnicodeError):
        return None
