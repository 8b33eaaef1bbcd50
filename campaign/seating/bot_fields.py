"""The part of a start form that says who plays each seat."""

from collections.abc import Sequence

from django import forms
from django.utils.translation import gettext as _

from campaign.models import BotLevel, Game
from campaign.ui.fields import NameField


class SeatsForm(forms.Form):
    """For a form with a `seats` field, which says how many of them are used."""

    def add_seats(self, most: int, last: Game | None) -> None:
        self._all_seats = range(most)
        for seat in self._all_seats:
            label = _("Player %(number)d") % {"number": seat + 1}
            self.fields[f"player_{seat}"] = name = NameField(label=label, required=False)
            name.widget.attrs["placeholder"] = _("Name (optional)")
            self.fields[f"bot_{seat}"] = kind = forms.ChoiceField(
                required=False, choices=[("", _("A person")), *BotLevel.choices]
            )
            kind.widget.attrs["aria-label"] = _("Who plays seat %(number)d?") % {"number": seat + 1}
            if last:
                self.initial[f"player_{seat}"] = last.person(seat)
                self.initial[f"bot_{seat}"] = last.bot(seat)

    def forgive_hidden_names(self) -> None:
        """The page hides the boxes of empty seats and bots, so a fault could not be mended."""
        used = self.cleaned_data.get("seats", len(self._all_seats))
        for seat in self._all_seats:
            if seat >= used or self.bot_at(seat):
                self.errors.pop(f"player_{seat}", None)

    def seat_fields(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"player_{seat}"], self[f"bot_{seat}"]) for seat in self._all_seats]

    def bot_at(self, seat: int) -> str:
        return str(self.cleaned_data.get(f"bot_{seat}", ""))

    def bots(self) -> Sequence[str]:
        return [self.bot_at(seat) for seat in range(self.cleaned_data["seats"])]

    def players(self) -> list[str]:
        data = self.cleaned_data
        return ["" if bot else data[f"player_{seat}"] for seat, bot in enumerate(self.bots())]
