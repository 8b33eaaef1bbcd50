"""What a job's function uses: its result, its refusal, and reports of its progress."""

from collections.abc import Callable, Collection, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeVar

from django.contrib.messages import SUCCESS

T = TypeVar("T")


@dataclass(frozen=True)
class Result:
    """The response to give: a file, a page, or with a Location header, a redirect."""

    headers: dict[str, str]
    content: bytes = b""
    message: str = ""  # shown after the redirect
    level: int = SUCCESS

    @classmethod
    def redirect(cls, address: str, message: str = "", level: int = SUCCESS) -> Self:
        return cls({"Location": address}, message=message, level=level)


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


def counted(step: str, items: Collection[T]) -> Iterator[T]:
    """The items, reporting how many have been taken."""
    for done, item in enumerate(items):
        report_progress(step, done, len(items))
        yield item
