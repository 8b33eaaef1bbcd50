"""Files that commands write."""

import os
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """A full disk, a power cut or Ctrl-C leaves the file as it was."""
    if path.exists() and not path.is_file():  # a pipe must not be replaced; a folder will refuse
        path.write_bytes(content)
        return
    path = path.resolve()
    draft = path.with_name(f".havenlog-{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
