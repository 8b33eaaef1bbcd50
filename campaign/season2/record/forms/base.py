"""A form that sends only what its user changed, with the values that they saw."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.core import signing
from django.http import QueryDict
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.season2 import State
from rules.season2.records import HandEntry, Together

from ...wording import Words

_SALT = "record"

Text = str | Promise


class RecordForm(forms.Form):
    """`build` adds the fields, each with its present value as `initial`.

    A field that was left alone takes today's value, however old the page is.
    """

    title: Text
    hint: Text = ""
    template = "season2/record/fields.html"
    button: Text = gettext_lazy("Record")  # empty where a tap on the thing itself submits
    repeats = False  # the page stays, for the next entry
    corrects = True  # the real box may show its change already
    previews = False  # shows what it changes before it does

    def __init__(self, state: State, words: Words, data: QueryDict | None = None) -> None:
        super().__init__(use_required_attribute=False)
        self.state, self.world, self.words = state, state.world, words
        self.build()
        self.now = {name: field.initial for name, field in self.fields.items()}
        self.seen: dict[str, Any] = self.now
        self.edited: list[str] = []
        self.pressed, self._expired = "", False
        if data is not None:
            self._bind(data)

    def build(self) -> None:
        raise NotImplementedError

    def entries(self) -> Iterable[HandEntry]:
        raise NotImplementedError

    def entry(self) -> HandEntry:
        entries = tuple(self.entries())
        return entries[0] if len(entries) == 1 else Together(entries)

    def _bind(self, data: QueryDict) -> None:
        self.pressed, self.is_bound = data.get("do", ""), True
        try:
            shown = signing.loads(data.get("seen", ""), salt=_SALT)
        except signing.BadSignature:
            self._expired, shown = True, self.now
        self.seen, typed = self.now | shown, {}
        for name, field in self.fields.items():
            value = field.widget.value_from_datadict(data, self.files, name)
            if name in shown and value is not None and field.has_changed(shown[name], value):
                typed[name] = value
        self.edited, self.data = list(typed), self.now | typed

    def clean(self) -> None:
        if self._expired:
            raise forms.ValidationError(_("This page was out of date. Check it, then try again."))

    def look_again(self) -> None:
        """After a conflict: the next try knowingly replaces what the other person entered."""
        self.seen = self.now

    @property
    def seen_token(self) -> str:
        seen = self.now | {name: self.seen[name] for name in self.edited}
        return signing.dumps(seen, salt=_SALT, compress=True)

    def theirs(self) -> list[str]:
        """What someone else has made of the fields that were changed here."""
        lines = []
        for name in self.edited:
            field, value = self.fields[name], self.now[name]
            if value != self.seen[name] and field.label:
                shown = dict(getattr(field, "choices", ())).get(value, value)
                lines.append(
                    _("%(what)s is now: %(value)s.") % {"what": field.label, "value": shown}
                )
        return lines

    def group(self, prefix: str) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith(prefix)]
