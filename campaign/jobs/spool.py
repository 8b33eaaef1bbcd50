"""An upload as a file that outlasts its request, for a job to read."""

import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from shutil import copyfileobj
from typing import IO

_PREFIX = "havenlog-upload-"
_ABANDONED_AFTER = 6 * 60 * 60  # seconds, more than a full queue can take


def keep(upload: bytes | IO[bytes]) -> Path:
    """The caller deletes it."""
    descriptor, name = tempfile.mkstemp(prefix=_PREFIX)
    try:
        with os.fdopen(descriptor, "wb") as file:
            if isinstance(upload, bytes):
                file.write(upload)
            else:
                upload.seek(0)
                copyfileobj(upload, file)
    except OSError:
        Path(name).unlink()
        raise
    return Path(name)


def remove_abandoned() -> None:
    """Those of a server that was killed."""
    for path in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):  # another user's
            if time.time() - path.stat().st_mtime > _ABANDONED_AFTER:
                path.unlink()
