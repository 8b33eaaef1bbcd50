"""A form at the table that makes a command rather than an answer."""

from typing import Any, Generic, TypeVar

from django import forms
from django.http import QueryDict

from rules.kernel.agenda import Step

V = TypeVar("V")


class Correction(forms.Form, Generic[V]):
    def __init__(self, data: QueryDict, view: V) -> None:
        super().__init__(data)
        self.view = view

    def command(self) -> Step[Any]:
        raise NotImplementedError
