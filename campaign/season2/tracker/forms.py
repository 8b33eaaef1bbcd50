"""What is entered at a real table: adjustments during the game, and its result."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaign.ui.widgets import Tiles
from rules.season2 import PROLOGUE, GameResult, Step, View, tracker
from rules.season2.terms import OBJECTIVES_MET, OUT_OF_CARDS, TOO_MANY_INCIDENTS
from rules.season2.unknown import POPULATIONS, Unknown

from ..table.corrections import Correction, count_field
from ..wording import Words, term_name


def piece_kinds(view: View) -> list[str]:
    return [piece.id for piece in view.world.known_of_kind("piece")]


def on_place(view: View, place: str) -> dict[str, int]:
    pieces = {kind: view.pieces.get(kind, ()).count(place) for kind in piece_kinds(view)}
    return {"supplies": view.supplies.get(place, 0), "plague": view.plague.get(place, 0), **pieces}


class _Place(Correction):
    """Each count comes with the one that was shown, and only those that were changed apply."""

    place = forms.CharField(max_length=60)
    any_revision = True

    def __init__(self, data: Any, view: View) -> None:
        super().__init__(data, view)
        for name in on_place(view, ""):
            self.fields[name], self.fields[f"was-{name}"] = count_field(), count_field()

    def command(self) -> Step:
        data = self.cleaned_data
        counts = {
            name: max(0, now + data[name] - data[f"was-{name}"])
            for name, now in on_place(self.view, data["place"]).items()
        }
        return tracker.SetPlace(data["place"], counts.pop("supplies"), counts.pop("plague"), counts)


class _Card(Correction):
    card = forms.CharField(max_length=60)

    def command(self) -> Step:
        return tracker.DrewAnother(self.cleaned_data["card"])


class _MoveCard(_Card):
    to = forms.CharField(max_length=60)

    def command(self) -> Step:
        return tracker.MoveCard(self.cleaned_data["card"], self.cleaned_data["to"])


class _Stop(Correction):
    def command(self) -> Step:
        return tracker.StopInfections()


class _OutOfTurn(Correction):
    cards = count_field()
    epidemics = count_field()

    def command(self) -> Step:
        return tracker.OutOfTurn(self.cleaned_data["cards"], self.cleaned_data["epidemics"])


class _Tracks(Correction):
    incidents = count_field()
    rate_step = count_field()

    def command(self) -> Step:
        return tracker.SetTracks(self.cleaned_data["incidents"], self.cleaned_data["rate_step"])


class _Less(Correction):
    decks = forms.BooleanField(required=False)

    def command(self) -> Step:
        return tracker.FollowLess(self.cleaned_data["decks"])


class _Seat(Correction):
    seat = count_field()

    def command(self) -> Step:
        return tracker.ChangeSeat(self.cleaned_data["seat"])


ADJUSTMENT_FORMS: dict[str, type[Correction]] = {
    "place": _Place,
    "another": _Card,
    "move": _MoveCard,
    "stop": _Stop,
    "out-of-turn": _OutOfTurn,
    "tracks": _Tracks,
    "less": _Less,
    "seat": _Seat,
}


class ResultForm(forms.Form):
    """Starts from what was tracked, if anything was."""

    game = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, data: Any = None, _files: Any = None, *, view: View, words: Words) -> None:
        initial = {"game": view.world.games_begun, "plague": list(view.plague), **view.pieces}
        super().__init__(data, initial=initial)
        later = (ending.id for ending in view.world.known_of_kind("ending"))
        losses = (TOO_MANY_INCIDENTS, OUT_OF_CARDS, *later)
        self.fields["ending"] = forms.ChoiceField(
            label=_("How did it end?"),
            widget=Tiles,
            choices=[
                (OBJECTIVES_MET, _("We won")),
                *((id, _("We lost. %(why)s") % {"why": term_name(id)}) for id in losses),
            ],
            error_messages={"required": _("Say whether you won or lost.")},
        )
        self.fields["objectives"] = forms.MultipleChoiceField(
            label=_("Which objectives did you complete?"),
            help_text=_("If you won, there is no need to tick the mandatory ones."),
            required=False,
            widget=forms.CheckboxSelectMultiple,
            choices=[(each.id, term_name(each.id)) for each in view.objectives],
        )
        if view.month != PROLOGUE and Unknown(view.world).any_of(POPULATIONS):
            self.fields["populations"] = forms.BooleanField(
                label=_("Any that we have not entered are as printed"),
                error_messages={"required": _("Check the populations first.")},
            )
        self.kinds = ["plague", *piece_kinds(view)]
        places = [(place, words.place(place)) for place in view.world.population]
        for kind in self.kinds:
            self.fields[kind] = forms.MultipleChoiceField(choices=places, required=False)

    def ticked(self, kind: str) -> tuple[str, ...]:
        """The places ticked for a kind, whether or not the rest of the form is in order."""
        places = self.fields[kind].choices  # type: ignore[attr-defined]
        return tuple(place for place, _name in places if place in (self[kind].value() or ()))

    def result(self) -> GameResult:
        ending = self.cleaned_data["ending"]
        return GameResult(
            won=ending == OBJECTIVES_MET,
            ending=ending,
            plague=self.ticked("plague"),
            pieces={kind: self.ticked(kind) for kind in self.kinds[1:] if self.ticked(kind)},
            objectives=tuple(self.cleaned_data["objectives"]),
        )
