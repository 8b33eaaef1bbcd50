"""Fields that several forms share."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from ..models.campaign import NAME_LENGTH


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
