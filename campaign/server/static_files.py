"""Static files are served from a folder named after their content, so browsers can keep them.

One name for all needs no build step: the relative addresses in stylesheets stay right.
"""

from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from zlib import crc32


def digest(folder: Path) -> str:
    """It changes with any file, and with the package that brings htmx."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    sums = [(path.relative_to(folder).as_posix(), crc32(path.read_bytes())) for path in files]
    return sha256(repr((version("django-htmx"), sums)).encode()).hexdigest()[:10]
