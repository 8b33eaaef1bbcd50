"""Terms and the ways to call a hook on every feature that is in force."""

from collections.abc import Callable, Iterable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Term:
    """Anything with a permanent id and words of its own: a feature, a verb, a piece."""

    id: str
    kind = "word"
    name: str
    text = ""
    icon = ""
    label = ""  # the letter or number printed on it
    order = 0  # hooks are called from low to high, and otherwise as the features came


F = TypeVar("F", bound=Term)


class Glossary(dict[str, F]):
    def add(self, term: F) -> F:
        if term.id in self:
            raise ValueError(f"The id {term.id!r} is declared twice.")
        self[term.id] = term
        return term


class _Having(dict[Callable[..., Any], list[tuple[F, Callable[..., Any]]]]):
    def __init__(self, features: tuple[F, ...]) -> None:
        self._features = features

    def __missing__(self, hook: Callable[..., Any]) -> list[tuple[F, Callable[..., Any]]]:
        name = hook.__name__
        self[hook] = [
            (f, getattr(f, name)) for f in self._features if getattr(type(f), name) != hook
        ]
        return self[hook]


class InForce(Generic[F]):
    """Some features, and for each hook the few among them that override it."""

    def __init__(self, features: Iterable[F]) -> None:
        self.features = tuple(sorted(features, key=lambda feature: feature.order))
        self._having = _Having(self.features)
        self.having = self._having.__getitem__

    def fold(
        self, hook: Callable[Concatenate[F, T, P], T], value: T, *args: P.args, **_: P.kwargs
    ) -> T:
        """Pass a value through every modifier or replacement in turn."""
        for _feature, method in self._having[hook]:
            value = method(value, *args)
        return value

    def each(self, hook: Callable[Concatenate[F, P], None], *args: P.args, **_: P.kwargs) -> None:
        """Let every reaction happen."""
        for _feature, method in self._having[hook]:
            method(*args)

    def gather(
        self, hook: Callable[Concatenate[F, P], Iterable[T]], *args: P.args, **_: P.kwargs
    ) -> list[T]:
        return [item for _feature, method in self._having[hook] for item in method(*args)]

    def first(
        self, hook: Callable[Concatenate[F, P], bool], *args: P.args, **_: P.kwargs
    ) -> F | None:
        """The first feature that says yes, so that the log can name it."""
        for feature, method in self._having[hook]:
            if method(*args):
                return feature
        return None
