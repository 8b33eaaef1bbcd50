"""What a job's function uses: its result, its refusal, and reports of its progress."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Result:
    """The response to give: a file, a page, or with a Location header, a redirect."""

    headers: dict[str, str]
    content: bytes = b""
    message: str = ""  # shown after the redirect


class JobError(Exception):
    """The job has no result. Its text is a sentence for the user."""


class Progress(NamedTuple):
    step: str = ""
    percent: int | None = None


# It is sent to another process, so it is a module's function, or a `partial` of one.
Work = Callable[[], Result]

progress_listener: ContextVar[Callable[[Progress], None]] = ContextVar("progress_listener")


def report_progress(step: str, done: int = 0, total: int = 0) -> None:
    """Does nothing outside a job."""
    if listener := progress_listener.get(None):
        listener(Progress(step, 100 * done // total if total else None))
