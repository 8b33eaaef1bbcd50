"""The answers that a play log can need, as they are typed on the command line or in an address."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaign.imports import dates, headings, limits
from campaign.imports.log import runs
from campaign.ui.fields import RangeField

_RESULTS = {"won": True, "lost": False, "gewonnen": True, "verloren": False}
_RESULT = "|".join(_RESULTS)
_GAME = r"\d{1,3}"
_SHEET = r"(?:\d{1,4}!)?"


def spelled(value: Any) -> str:
    """One of the reader's answers, as it would be typed."""
    if isinstance(value, Mapping):
        return ",".join(f"{key}={_word(each)}" for key, each in value.items())
    if not isinstance(value, tuple):
        return str(value)
    if all(isinstance(each, int) for each in value):
        return ",".join(str(a) if a == b else f"{a}-{b}" for a, b in runs(value))
    return ",".join(value)


def _word(value: str | bool | tuple[bool, ...] | None) -> str:
    if isinstance(value, tuple):
        return "+".join(map(_word, value)) or "none"
    return value if isinstance(value, str) else {True: "won", False: "lost", None: "none"}[value]


class OptionsForm(forms.Form):
    """Cleans to the keywords of `imports.read`."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.fields = {
            "prologues": RangeField(0, limits.GAMES, label=_("How many games were prologues?")),
            "date_order": forms.ChoiceField(choices=[(o, o) for o in ("day-first", "month-first")]),
            "year": RangeField(
                dates.YEARS[0], dates.YEARS[-1], label=_("The year of the first game")
            ),
            "order": forms.ChoiceField(choices=[(each, each) for each in ("rows", "dates")]),
        }
        for name in ("results", "games", "missing", "ignore_months", "columns", "skip"):
            self.fields[name] = forms.CharField()
        for field in self.fields.values():
            field.required = False

    def _parts(self, name: str, pattern: str, message: str) -> list[tuple[Any, ...]]:
        typed = (part.strip().lower() for part in self.cleaned_data[name].split(","))
        matches = [re.fullmatch(pattern, part, re.ASCII) for part in typed if part]
        if not all(matches):
            raise forms.ValidationError(message)
        return [match.groups() for match in matches if match]

    def _numbers(self, name: str) -> list[int]:
        message = _("Give the games’ numbers, as in 1-12, 14.")
        parts = self._parts(name, rf"({_GAME})(?: *[-–] *({_GAME}))?", message)
        spans = [range(int(first), int(last or first) + 1) for first, last in parts]
        if not all(spans):
            raise forms.ValidationError(message)
        return sorted({number for span in spans for number in span})

    def clean_games(self) -> list[int]:
        return self._numbers("games")

    def clean_ignore_months(self) -> list[int]:
        return self._numbers("ignore_months")

    def clean_results(self) -> dict[int, bool | None]:
        message = _("Give each game’s number and result, as in 3=won, 5=lost.")
        parts = self._parts("results", rf"({_GAME}) *= *({_RESULT}|none)", message)
        return {int(game): _RESULTS.get(result) for game, result in parts}

    def clean_missing(self) -> dict[int, tuple[bool, ...]]:
        message = _("Give the next game’s number and the missing results, as in 3=lost+won.")
        results = rf"(?:{_RESULT})(?:[+ ](?:{_RESULT})){{0,23}}"
        parts = self._parts("missing", rf"({_GAME}) *= *({results}|none)", message)
        return {
            int(game): tuple(_RESULTS[word] for word in re.findall(_RESULT, words))
            for game, words in parts
        }

    def clean_columns(self) -> dict[str, str]:
        roles = headings.roles()
        message = _(
            "Give each column’s letter and what it holds, as in D=date. These are: %(all)s."
        )
        pattern = rf"({_SHEET}(?:[a-z]{{1,2}}|\d{{1,3}})) *= *({'|'.join(roles)})"
        parts = self._parts("columns", pattern, message % {"all": ", ".join(roles)})
        return {reference.upper(): role for reference, role in parts}

    def clean_skip(self) -> list[str]:
        message = _("Name cells and rows as a spreadsheet does, as in C3, 7.")
        parts = self._parts("skip", rf"({_SHEET}(?:[a-z]{{0,2}}\d{{1,4}}|[a-z]{{1,2}}))", message)
        return list(dict.fromkeys(reference.upper() for (reference,) in parts))

    def options(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if value or value == 0}
