"""One file that holds a whole campaign. docs/backups.md describes it."""

from .archive import Source
from .errors import BackupError
from .exporting import export, export_to, file_name, left_out
from .identity import secret_in
from .restoring import restore, staged

__all__ = [
    "BackupError",
    "Source",
    "export",
    "export_to",
    "file_name",
    "left_out",
    "restore",
    "secret_in",
    "staged",
]
