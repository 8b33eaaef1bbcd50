"""Amending the past: results and rationing."""

from collections.abc import Iterator

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaign.ui.widgets import CompactTiles, Stepper
from rules.season2 import MAX_RATIONING, Played, State, apply
from rules.season2.records import (
    MAX_REASON,
    AddResults,
    ChangeRationing,
    HandEntry,
    ReadUpTo,
    Result,
    SetResult,
    StrikeResult,
    cards_due,
    cards_read,
)

from ...wording import Words, game_title
from .base import RecordForm


class _Amending(RecordForm):
    previews = True
    button = _("See what changes")

    def build(self) -> None:
        self.fields["read"] = forms.BooleanField(
            label=_("We have read the legacy cards that this makes due"),
            help_text=_("Tick this to have them opened here too."),
            required=False,
            initial=False,
        )

    def _and_the_deck(self, entry: HandEntry) -> Iterator[HandEntry]:
        yield entry
        if self.cleaned_data["read"]:
            due = cards_due(apply(self.state, entry).state.world)
            if len(due) > len(cards_read(self.world)):
                yield ReadUpTo(due[-1])


class ResultForm(_Amending):
    hint = _("Later months, attempts and rationing are worked out again.")

    def __init__(
        self, state: State, words: Words, data: QueryDict | None = None, *, row: Played
    ) -> None:
        self.row, self.title = row, game_title(row.month, row.attempt)
        super().__init__(state, words, data)

    def build(self) -> None:
        self.fields["result"] = forms.ChoiceField(
            label=_("The result"),
            choices={"won": _("Won"), "lost": _("Lost"), "struck": _("Never played")},
            initial="won" if self.row.won else "lost",
            widget=CompactTiles,
        )
        super().build()

    def entries(self) -> Iterator[HandEntry]:
        game, result = self.row.game, self.cleaned_data["result"]
        entry = StrikeResult(game) if result == "struck" else SetResult(game, result == "won")
        return self._and_the_deck(entry)


class MissingGameForm(_Amending):
    title = _("A game that is missing")
    hint = _("Adds a result to the end of the calendar, with no game-end steps.")

    def build(self) -> None:
        self.fields["result"] = forms.ChoiceField(
            label=game_title(self.world.month, self.world.attempt) if self.world.month else "",
            choices={"won": _("Won"), "lost": _("Lost")},
            widget=CompactTiles,
        )
        self.fields["games"] = forms.IntegerField(
            initial=self.world.games_begun, widget=forms.HiddenInput
        )
        super().build()

    def entries(self) -> Iterator[HandEntry]:
        result = Result(self.cleaned_data["result"] == "won")
        return self._and_the_deck(AddResults((result,), self.seen["games"]))


class RationingForm(RecordForm):
    title = _("Rationing")
    hint = _("For the next game. The history keeps your reason.")
    corrects = False

    def build(self) -> None:
        self.fields["level"] = forms.IntegerField(
            label=_("Rationing level"),
            min_value=0,
            max_value=MAX_RATIONING,
            initial=self.world.rationing,
            widget=Stepper,
        )
        self.fields["reason"] = forms.CharField(label=_("Why?"), max_length=MAX_REASON)

    def entries(self) -> Iterator[HandEntry]:
        data = self.cleaned_data
        yield ChangeRationing(data["level"], data["reason"], self.seen["level"])
