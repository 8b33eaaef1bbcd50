"""Reading the data files that hold what is printed on the components."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol, TypeVar

import msgspec

from .errors import MalformedError


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T")
R = TypeVar("R", bound=_HasId)


def read_data(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.toml.decode(path.read_bytes(), type=shape)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise MalformedError(f"{path.name}: {error}") from error


def require(source: str, ids: Iterable[str], known: Iterable[str]) -> None:
    missing = sorted(set(ids).difference(known, ("",)))
    if missing:
        raise MalformedError(f"{source} names {', '.join(missing)}, which does not exist.")


def by_id(records: Iterable[R]) -> dict[str, R]:
    found: dict[str, R] = {}
    for record in records:
        if record.id in found:
            raise MalformedError(f"{record.id} is listed twice.")
        found[record.id] = record
    return found
