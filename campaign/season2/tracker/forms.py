"""The result of a game at a real table."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaign.ui.widgets import Tiles
from rules.season2 import PROLOGUE, GameResult, View, World
from rules.season2.catalogue import PLACES
from rules.season2.terms import OBJECTIVES_MET, OUT_OF_CARDS, TOO_MANY_INCIDENTS
from rules.season2.unknown import POPULATIONS, Unknown

from ..wording import Words, term_name


def piece_kinds(view: View) -> list[str]:
    return [piece.id for piece in view.world.known_of_kind("piece")]


def endings(world: World) -> list[tuple[str, str]]:
    later = (ending.id for ending in world.known_of_kind("ending"))
    losses = (TOO_MANY_INCIDENTS, OUT_OF_CARDS, *later)
    lost = ((id, _("We lost. %(why)s") % {"why": term_name(id)}) for id in losses)
    return [(OBJECTIVES_MET, _("We won")), *lost]


def places_in_order(world: World, words: Words) -> list[str]:
    return sorted(
        world.population, key=lambda id: (id not in world.grid, PLACES[id].haven, words.place(id))
    )


class ResultForm(forms.Form):
    """Starts from what someone has entered or confirmed, never from what was inferred."""

    game = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, data: Any = None, _files: Any = None, *, view: View, words: Words) -> None:
        plague = list(view.tracking.plague if view.tracking else ())
        done = [each.id for each in view.objectives if each.done]
        initial = {"game": view.world.games_begun, "plague": plague, "objectives": done}
        super().__init__(data, initial=initial | view.pieces)
        self.fields["ending"] = forms.ChoiceField(
            label=_("How did it end?"),
            widget=Tiles,
            choices=endings(view.world),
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
