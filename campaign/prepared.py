"""Queries that open tables ask all the time. Building one costs far more than running it.

This leans on the inside of Django's compiler: its tests say whether a new Django still fits.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Model, QuerySet
from django.db.models.query import get_related_populators

M = TypeVar("M", bound=Model)


class Slot(Expression):
    """Stands in a filter for a number or a text that is given at each call."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


class _Plan(NamedTuple):
    sql: str
    params: tuple[Any, ...]
    compiler: Any
    converters: dict[int, Any]


class Prepared(Generic[M]):
    """A queryset of whole rows, with `select_related` if need be, turned into SQL once."""

    def __init__(self, build: Callable[[], QuerySet[M]]) -> None:
        self._build = build

    def all(self, **values: int | str) -> list[M]:
        sql, params, compiler, converters = self._plan
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(sql, [values[p.name] if isinstance(p, Slot) else p for p in params])
            rows = cursor.fetchall()
        return [self._instance(row) for row in compiler.apply_converters(rows, converters)]

    def first(self, **values: int | str) -> M | None:
        return next(iter(self.all(**values)), None)

    @cached_property
    def _plan(self) -> _Plan:
        compiler = self._build().query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        columns = [column for column, _sql, _alias in compiler.select]
        return _Plan(sql, params, compiler, compiler.get_converters(columns))

    @cached_property
    def _shape(self) -> tuple[type[M], list[str], list[Any]]:
        """The model, its columns, which come first in a row, and what reads the related ones."""
        info, select = self._plan.compiler.klass_info, self._plan.compiler.select
        names = [select[at][0].target.attname for at in info["select_fields"]]
        related = get_related_populators(info, select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]
        return info["model"], names, related

    def _instance(self, row: list[Any]) -> M:
        model, names, related = self._shape
        instance = model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)])
        for each in related:
            each.populate(row, instance)
        return instance
