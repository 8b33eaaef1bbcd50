"""Files that commands write."""

import os
from pathlib import Path
from shutil import copyfileobj
from typing import IO


def write_whole(path: Path, content: IO[bytes]) -> None:
    """A full disk, a power cut or Ctrl-C leaves the file as it was."""
    content.seek(0)
    if path.exists() and not path.is_file():  # a pipe must not be replaced; a folder will refuse
        with path.open("wb") as file:
            copyfileobj(content, file)
        return
    path = path.resolve()
    draft = path.with_name(f".havenlog-{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            copyfileobj(content, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
