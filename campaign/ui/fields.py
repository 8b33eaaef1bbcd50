"""Fields that several forms share."""

import datetime
from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.imports.dates import YEARS
from campaign.models.campaign import NAME_LENGTH


class SuggestingInput(forms.TextInput):
    """A text box with a few ready answers under it, one tap each."""

    template_name = "campaign/parts/suggesting_input.html"
    suggestions: Sequence[str] = ()

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"suggestions": self.suggestions}


class NameField(forms.CharField):
    widget = SuggestingInput
    default_error_messages = {
        "required": _("Type a name."),
        "max_length": _("A name can have up to %(limit_value)d letters. This has %(show_value)d."),
    }

    def __init__(
        self, *, max_length: int = NAME_LENGTH, suggestions: Sequence[str] = (), **kwargs: Any
    ) -> None:
        super().__init__(max_length=max_length, **kwargs)
        self.widget.suggestions = suggestions

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # No maxlength: a browser would cut a pasted name short without a word.
        return {"autocomplete": "off", "autocapitalize": "words", "spellcheck": "false"}

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class PlayDateField(forms.DateField):
    """Takes the years that an import takes. A browser sends a typed "26" as the year 26."""

    def __init__(self) -> None:
        limits = {"min": f"{YEARS[0]}-01-01", "max": f"{YEARS[-1]}-12-31"}
        widget = forms.DateInput({"type": "date", **limits}, "%Y-%m-%d")
        super().__init__(label=_("Played on"), required=False, widget=widget)

    def validate(self, value: datetime.date | None) -> None:
        if value and value.year not in YEARS:
            message = _("Write the year in full, from %(first)d to %(last)d.")
            raise forms.ValidationError(message, "year", {"first": YEARS[0], "last": YEARS[-1]})


class RangeField(forms.IntegerField):
    def __init__(self, least: int, most: int, **kwargs: Any) -> None:
        message = _("That has to be a whole number from %(least)d to %(most)d.")
        super().__init__(min_value=least, max_value=most, **kwargs)
        self._message, self._range = message, {"least": least, "most": most}
        self.widget.attrs["inputmode"] = "numeric"

    def clean(self, value: Any) -> int | None:
        try:
            number: int | None = super().clean(value)
        except forms.ValidationError as error:
            raise forms.ValidationError(self._message, "range", self._range) from error
        return number
