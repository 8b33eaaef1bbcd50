"""What the settings learn from this computer: data folder, secret key, time zone and libraries."""

import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zoneinfo import ZoneInfo

import platformdirs
import tzlocal
from django.core.files import locks

DATABASE = "havenlog.sqlite3"
# Homebrew on Apple silicon, MacPorts, and then the defaults, which setting the variable replaces.
MAC_LIBRARY_FOLDERS = ("/opt/homebrew/lib", "/opt/local/lib", "~/lib", "/usr/local/lib", "/usr/lib")


def data_folder(*, needed: bool = True) -> Path:
    """The folder that holds everything a user would miss, created if need be."""
    chosen = os.environ.get("HAVENLOG_DATA_DIR")
    folder = Path(chosen or _default_folder()).expanduser().resolve()
    if needed:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _default_folder() -> Path:
    usual = Path(platformdirs.user_data_dir("havenlog", appauthor=False))
    return _outside_the_store(usual) if sys.platform == "win32" else usual


def _outside_the_store(usual: Path) -> Path:
    """The Microsoft Store's Python writes AppData into its own package, which is deleted with it.

    Once the data is in the home folder, every Python uses it there.
    """
    safe = Path.home() / "Haven Log data"
    if safe.exists():
        return safe
    packaged = usual.parent.glob("Packages/PythonSoftwareFoundation.*/LocalCache/Local/havenlog")
    stranded = sorted(filter(_last_written, packaged), key=_last_written, reverse=True)
    from_the_store = "PythonSoftwareFoundation." in sys.base_prefix
    if not from_the_store and (_last_written(usual) or not stranded):
        return usual
    # The Store's Python reads `usual` as its own package laid over the real folder.
    if source := next(filter(_last_written, [usual, *stranded]), None):
        _copy_folder(source, safe)
    return safe


def _last_written(folder: Path) -> float:
    """0 if the folder has no database."""
    return max((file.stat().st_mtime for file in folder.glob(f"{DATABASE}*")), default=0)


def _copy_folder(source: Path, target: Path) -> None:
    """The target appears only once it is whole, and the source is left as it is."""
    draft = target.with_name(f"{target.name}.{os.getpid()}.part")
    try:
        shutil.copytree(source, draft, ignore=shutil.ignore_patterns("*.lock", "*-shm"))
        draft.rename(target)
    except OSError:
        if not target.exists():  # or another process was quicker
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)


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


def find_mac_libraries() -> None:
    """Only Homebrew's own Python looks for Pango where Homebrew puts it.

    WeasyPrint falls back on `ctypes.util.find_library`, which reads this variable at each call.
    """
    if sys.platform == "darwin":
        given = os.environ.get("DYLD_FALLBACK_LIBRARY_PATH", "").split(":")
        folders = [*given, *map(os.path.expanduser, MAC_LIBRARY_FOLDERS)]
        os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = ":".join(dict.fromkeys(filter(None, folders)))


def time_zone() -> str:
    """This computer's zone, so that a late game is dated by the clock on the wall."""
    with suppress(LookupError, OSError, ValueError):
        if name := tzlocal.get_localzone_name():
            return ZoneInfo(name).key
    # A zone with no name: take the nearest whole hour. Etc/GMT zones count westwards.
    return f"Etc/GMT{-round(time.localtime().tm_gmtoff / 3600):+d}"
