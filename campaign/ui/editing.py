"""Forms that are safe to send twice, or after somebody else's change."""

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django import forms
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from campaign.models import Campaign, Game
from campaign.models.campaign import TITLE_LENGTH

from .fields import NameField, PlayDateField


def _text(value: object) -> str:
    return "" if value is None else str(value)


class OnceForm(forms.Form):
    """A form that makes one campaign, however often it is sent."""

    token = forms.CharField(
        widget=forms.HiddenInput, required=False, initial=lambda: secrets.token_hex(16)
    )

    def campaign_secret(self) -> str:
        """The same for a repeat of this form, and unguessable without the site's key."""
        sent = self.cleaned_data | {"token": self.cleaned_data["token"] or secrets.token_hex(16)}
        return salted_hmac("campaign", repr(sent), algorithm="sha256").hexdigest()


class EditForm(forms.Form):
    """Carries the values that it was opened with, and so knows what its author changed.

    Make it and save its `changes` in one transaction. After a conflict has been shown, saving
    again goes through.
    """

    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, current: Mapping[str, object], **kwargs: Any) -> None:
        self.current = {key: _text(value) for key, value in current.items()}
        self.changes: dict[str, Any] = {}
        super().__init__(*args, **kwargs)
        self.initial = {**current, "seen": json.dumps(self.current), **self.initial}

    def typed(self) -> dict[str, Any]:
        """What the form says now, under the keys of `current`."""
        return {key: self.cleaned_data[key] for key in self.current if key in self.cleaned_data}

    def report_conflict(self, key: str, field: str = "") -> None:
        message = _("Meanwhile this was changed to “%(value)s”. Save again to replace it.")
        self.add_error(field or key, message % {"value": self.current[key]})

    def clean(self) -> None:
        seen = dict(self.current)
        with suppress(ValueError, TypeError):
            seen |= json.loads(self.cleaned_data.get("seen", ""))
        for key, value in self.typed().items():
            if _text(value) in (seen[key], self.current[key]):
                continue
            if seen[key] == self.current[key]:
                self.changes[key] = value
            else:
                self.report_conflict(key)
                seen[key] = self.current[key]
        data: Any = self.data
        self.data = data = data.copy()
        data[self.add_prefix("seen")] = json.dumps(seen)


class RenameForm(EditForm):
    def __init__(self, *args: Any, campaign: Campaign) -> None:
        super().__init__(*args, current={"name": campaign.name})
        self.fields["name"] = NameField(label=_("Name of the campaign"), max_length=TITLE_LENGTH)


class GameForm(EditForm):
    """The parts of a calendar row that no rule reads."""

    def __init__(self, *args: Any, game: Game) -> None:
        seats = range(max(len(game.players), len({seat for seat, _character in game.cast})))
        self._players = {f"player_{seat}": game.person(seat) for seat in seats}
        super().__init__(*args, current={"date": game.date, **self._players})
        self.fields["date"] = PlayDateField()
        for number, key in enumerate(self._players, 1):
            label = _("Player %(number)d") % {"number": number}
            self.fields[key] = NameField(label=label, required=False)

    def saved_fields(self) -> dict[str, Any]:
        fields = {"players": [self.changes.get(key, name) for key, name in self._players.items()]}
        return fields | {key: self.changes[key] for key in self.changes.keys() & {"date"}}
