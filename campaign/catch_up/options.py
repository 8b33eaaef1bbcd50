"""The answers that a play log can need, as they are typed on the command line or in an address."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from ..forms.fields import RangeField
from ..imports import limits

FIRST_YEAR, LAST_YEAR = 2000, 2200
_RESULTS = {"won": True, "lost": False, "gewonnen": True, "verloren": False}


def spelled(value: Any) -> str:
    """One of the reader's choices, as it would be typed."""
    if isinstance(value, Mapping):
        return ",".join(f"{game}={'won' if won else 'lost'}" for game, won in value.items())
    if not isinstance(value, tuple):
        return str(value)
    in_a_row = len(value) > 1 and value == tuple(range(value[0], value[-1] + 1))
    return f"{value[0]}-{value[-1]}" if in_a_row else ",".join(map(str, value))


class OptionsForm(forms.Form):
    """Cleans to the keywords of `imports.read`."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.fields = {
            "prologues": RangeField(0, limits.GAMES, label=_("How many games were prologues?")),
            "date_order": forms.ChoiceField(
                label=_("Which comes first in a date?"),
                choices={"day-first": _("The day"), "month-first": _("The month")},
            ),
            "year": RangeField(FIRST_YEAR, LAST_YEAR, label=_("The year of the first game")),
            "results": forms.CharField(label=_("Results, as in 3=won, 5=lost")),
            "games": forms.CharField(label=_("The games to bring in, as in 1-12, 14")),
        }
        for field in self.fields.values():
            field.required = False

    def _parts(self, name: str, pattern: str, message: str) -> list[tuple[Any, ...]]:
        typed = (part.strip().lower() for part in self.cleaned_data[name].split(","))
        matches = [re.fullmatch(pattern, part, re.ASCII) for part in typed if part]
        if not all(matches):
            raise forms.ValidationError(message)
        return [match.groups() for match in matches if match]

    def clean_results(self) -> dict[int, bool]:
        message = _("Give each game’s number and result, as in 3=won, 5=lost.")
        parts = self._parts("results", rf"(\d{{1,3}}) *= *({'|'.join(_RESULTS)})", message)
        return {int(game): _RESULTS[result] for game, result in parts}

    def clean_games(self) -> list[int]:
        message = _("Give the games’ numbers, as in 1-12, 14.")
        parts = self._parts("games", r"(\d{1,3})(?: *[-–] *(\d{1,3}))?", message)
        runs = [range(int(first), int(last or first) + 1) for first, last in parts]
        if not all(runs):
            raise forms.ValidationError(message)
        return sorted({number for run in runs for number in run})

    def options(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if value or value == 0}
