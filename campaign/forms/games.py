"""Who sits at the table for the next game."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext as _

from rules.season2.setup import HAND_SIZES

from ..widgets import CompactTiles, Tiles
from .fields import NameField


class StartGameForm(forms.Form):
    revision = forms.IntegerField(widget=forms.HiddenInput)
    prologue = forms.BooleanField(widget=forms.HiddenInput, required=False)

    def __init__(
        self, *args: Any, last_players: Sequence[str], can_practise: bool, **initial: Any
    ) -> None:
        initial["seats"] = len(last_players) or min(HAND_SIZES)
        initial |= {f"player_{seat}": name for seat, name in enumerate(last_players)}
        super().__init__(*args)
        self.initial = initial
        self.fields["seats"] = forms.TypedChoiceField(
            label=_("How many players?"),
            help_text=_("Playing alone? Take two seats."),
            coerce=int,
            widget=CompactTiles,
            choices=[(seats, str(seats)) for seats in HAND_SIZES],
            error_messages=dict.fromkeys(
                ("required", "invalid_choice"), _("Choose how many are playing.")
            ),
        )
        places = [
            ("screen", _("On screen"), _("Haven Log deals, and sees to every rule.")),
            ("result", _("With our box: result only"), _("Nothing to enter until the end.")),
            ("decks", _("With our box: track the decks"), _("A tap a card, for the plague risk.")),
        ]
        if can_practise:
            places.append(("practice", _("Practice on screen"), _("Changes and opens nothing.")))
        self.fields["where"] = forms.ChoiceField(
            label=_("Where do you play?"),
            required=False,
            widget=Tiles,
            choices=[
                (id, format_html("<span><b>{}</b><br><small>{}</small></span>", name, text))
                for id, name, text in places
            ],
        )
        for seat in range(max(HAND_SIZES)):
            label = _("Player %(number)d") % {"number": seat + 1}
            self.fields[f"player_{seat}"] = field = NameField(label=label, required=False)
            field.widget.attrs["placeholder"] = _("Name (optional)")

    def clean(self) -> None:
        # The page hides the boxes of empty seats, so a fault in one could not be mended.
        for seat in range(self.cleaned_data.get("seats", max(HAND_SIZES)), max(HAND_SIZES)):
            self.errors.pop(f"player_{seat}", None)

    def player_fields(self) -> list[forms.BoundField]:
        return [self[f"player_{seat}"] for seat in range(max(HAND_SIZES))]

    def players(self) -> list[str]:
        return [self.cleaned_data[f"player_{seat}"] for seat in range(self.cleaned_data["seats"])]
