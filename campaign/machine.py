"""What the settings learn from this computer: its data folder, secret key and time zone."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zoneinfo import ZoneInfo

import platformdirs
import tzlocal
from django.core.files import locks


def data_folder(*, needed: bool = True) -> Path:
    """The folder that holds everything a user would miss, created if need be."""
    chosen = os.environ.get("HAVENLOG_DATA_DIR")
    folder = Path(chosen or platformdirs.user_data_dir("havenlog", appauthor=False))
    folder = folder.expanduser().resolve()
    if needed:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    """Make other processes wait while this one sets the folder up."""
    with (folder / "setup.lock").open("ab") as file:
        locks.lock(file, locks.LOCK_EX)
        try:
            yield
        finally:
            locks.unlock(file)


def secret_key(folder: Path) -> str:
    return kept_secret(folder / "secret_key", size=50)


def kept_secret(path: Path, size: int) -> str:
    """A secret of `size` bytes, generated on first use and readable only by its owner."""
    with sole_use_of(path.parent):
        if not path.exists() or not path.read_text("ascii").strip():
            draft = path.with_suffix(".new")
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(size), "ascii")
            draft.replace(path)
        return path.read_text("ascii").strip()


def time_zone() -> str:
    """This computer's zone, so that a late game is dated by the clock on the wall."""
    with suppress(LookupError, OSError, ValueError):
        if name := tzlocal.get_localzone_name():
            return ZoneInfo(name).key
    # A zone with no name: take the nearest whole hour. Etc/GMT zones count westwards.
    return f"Etc/GMT{-round(time.localtime().tm_gmtoff / 3600):+d}"
