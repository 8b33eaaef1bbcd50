"""Doors, packages and legacy cards. Their labels are typed, so that no list gives one away."""

from collections.abc import Iterator

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaign.ui.widgets import CompactTiles
from rules.season2.catalogue import CONTENTS
from rules.season2.records import Close, HandEntry, Open, ReadUpTo, cards_due, cards_read, labelled

from ...wording import sealed_name
from .base import RecordForm


def _label_input() -> forms.TextInput:
    return forms.TextInput(attrs={"autocomplete": "off", "autocapitalize": "characters"})


class OpeningsForm(RecordForm):
    title = _("Doors and packages")
    hint = _("What a recon or a legacy card opens follows by itself. This is for the rest.")
    template = "season2/record/openings.html"
    button = _("Open it")
    repeats = True

    def build(self) -> None:
        self.fields["kind"] = forms.ChoiceField(
            label=_("What did you open?"),
            choices={"package": _("A package"), "door": _("A dossier door")},
            initial="package",
            widget=CompactTiles,
        )
        self.fields["label"] = forms.CharField(
            label=_("Its number or letter"), max_length=10, required=False, widget=_label_input()
        )
        self.fields["forced"] = forms.BooleanField(
            label=_("We had not earned it: a legacy card made us open it"),
            required=False,
            initial=False,
        )

    def opened(self) -> list[tuple[str, str]]:
        ids = (id for id in self.world.opened if CONTENTS[id].kind in ("package", "door"))
        return [(id, str(capfirst(sealed_name(id)))) for id in ids][::-1]

    def entries(self) -> Iterator[HandEntry]:
        data = self.cleaned_data
        if self.pressed:
            yield Close(self.pressed)
        else:
            yield Open(labelled(data["kind"], data["label"]), data["forced"])


class LegacyDeckForm(RecordForm):
    title = _("The legacy deck")
    hint = _("Record your recons first: a legacy card forces open what was not earned in time.")
    template = "season2/record/legacy_deck.html"

    def build(self) -> None:
        read = cards_read(self.world)
        due = cards_due(self.world, self.state.month if self.state.playing else "")
        self.due = CONTENTS[due[-1]].label if len(due) > len(read) else ""
        self.fields["label"] = forms.CharField(
            label=_("The last card that you read"),
            help_text=_("The code printed on it. Leave this empty if you have read none."),
            initial=CONTENTS[read[-1]].label if read else "",
            max_length=10,
            required=False,
            widget=_label_input(),
        )

    def entries(self) -> Iterator[HandEntry]:
        if self.edited:
            wanted, seen = self.cleaned_data["label"], self.seen["label"]
            yield ReadUpTo(wanted and labelled("card", wanted), seen and labelled("card", seen))
