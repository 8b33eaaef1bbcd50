"""Terms and the ways to call a hook on every feature that is in force."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from inspect import isfunction
from operator import attrgetter
from typing import Any, Generic, TypeVar, TypeVarTuple

Args = TypeVarTuple("Args")
T = TypeVar("T")
Hook = Callable[..., Any]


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


@cache
def _overrides(feature: F) -> list[tuple[Hook, tuple[F, Hook]]]:
    """Each inherited method that a feature replaces, with the feature and its own."""
    kind = type(feature)
    return [
        (hook, (feature, getattr(feature, name)))
        for base in kind.__mro__
        for name, hook in vars(base).items()
        if isfunction(hook) and getattr(kind, name) is not hook
    ]


class InForce(Generic[F]):
    """Some features, and for each hook the few among them that override it."""

    def __init__(self, features: Iterable[F]) -> None:
        self.features = tuple(sorted(features, key=attrgetter("order")))
        having: defaultdict[Hook, list[tuple[F, Hook]]] = defaultdict(list)
        for feature in self.features:
            for hook, override in _overrides(feature):
                having[hook].append(override)
        self._having = dict(having)

    def having(self, hook: Hook) -> Sequence[tuple[F, Hook]]:
        return self._having.get(hook, ())

    def fold(self, hook: Callable[[F, T, *Args], T], value: T, *args: *Args) -> T:
        """Pass a value through every modifier or replacement in turn."""
        if hook in self._having:
            for _feature, method in self._having[hook]:
                value = method(value, *args)
        return value

    def each(self, hook: Callable[[F, *Args], None], *args: *Args) -> None:
        """Let every reaction happen."""
        if hook in self._having:
            for _feature, method in self._having[hook]:
                method(*args)

    def gather(self, hook: Callable[[F, *Args], Iterable[T]], *args: *Args) -> list[T]:
        items: list[T] = []
        for _feature, method in self.having(hook):
            items += method(*args)
        return items

    def first(self, hook: Callable[[F, *Args], bool], *args: *Args) -> F | None:
        """The first feature that says yes, so that the log can name it."""
        if hook in self._having:
            for feature, method in self._having[hook]:
                if method(*args):
                    return feature
        return None
