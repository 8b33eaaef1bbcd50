"""One file that holds a whole campaign. docs/backups.md describes it."""

from .errors import BackupError
from .exporting import export, file_name, left_out
from .identity import secret_in
from .restoring import restore

__all__ = ["BackupError", "export", "file_name", "left_out", "restore", "secret_in"]
