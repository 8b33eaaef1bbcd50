"""Who sits at the table for the next game."""

from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext as _

from campaign.models import Game
from campaign.seating.bot_fields import SeatsForm
from campaign.ui.widgets import CompactTiles, Tiles
from rules.season2 import HAND_SIZES


class StartGameForm(SeatsForm):
    revision = forms.IntegerField(widget=forms.HiddenInput)
    prologue = forms.BooleanField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, last: Game | None, can_practise: bool, **initial: Any) -> None:
        initial["seats"] = len(last.players if last else ()) or min(HAND_SIZES)
        super().__init__(*args)
        self.initial = initial
        self.fields["seats"] = forms.TypedChoiceField(
            label=_("How many players?"),
            help_text=_("Playing alone? Take two seats, or give one to a bot."),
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
            (
                "decks",
                _("With our box: track the decks"),
                _("Tap each infection card, and see where plague threatens."),
            ),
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
        self.add_seats(max(HAND_SIZES), last)

    def clean(self) -> None:
        self.forgive_hidden_names()

    def bot_at(self, seat: int) -> str:
        with_the_box = self.cleaned_data.get("where") in ("result", "decks")
        return "" if with_the_box else super().bot_at(seat)
