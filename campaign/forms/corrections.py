"""Forms that each turn into one input for the engine: corrections and house rules."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rules import season2
from rules.season2 import World
from rules.season2.calendar import MAX_RATIONING
from rules.season2.catalogue import MAX_POPULATION, PLACES, Link
from rules.season2.state import Step

from ..widgets import CompactTiles, Stepper
from ..wording import Words, link_name
from .editing import EditForm
from .fields import RangeField


def _choice(label: str, choices: list[tuple[str, str]], missing: str) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label,
        choices=[("", _("Choose…")), *sorted(choices, key=lambda choice: choice[1].casefold())],
        error_messages={
            "required": missing,
            "invalid_choice": _("That is not on your map. Choose again."),
        },
    )


def _place(label: str, names: dict[str, str]) -> forms.ChoiceField:
    return _choice(label, list(names.items()), _("Choose a place."))


class Correction(forms.Form):
    def move(self) -> Step | None:
        """None when the world is like that already."""
        raise NotImplementedError


class PopulationForm(EditForm, Correction):
    def __init__(self, *args: Any, world: World, words: Words) -> None:
        super().__init__(*args, current=world.population, auto_id="population_%s")
        names = {id: f"{words.place(id)} ({size})" for id, size in world.population.items()}
        self.fields["place"] = _place(_("Place"), names)
        self.fields["population"] = RangeField(
            0, MAX_POPULATION, label=_("Population in your box"), widget=Stepper, initial=3
        )

    def typed(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {} if self.errors else {data["place"]: data["population"]}

    def report_conflict(self, key: str, field: str = "") -> None:
        super().report_conflict(key, "population")

    def move(self) -> Step | None:
        return next((season2.SetPopulation(*change) for change in self.changes.items()), None)


class RationingForm(EditForm, Correction):
    def __init__(self, *args: Any, world: World, words: Words) -> None:
        super().__init__(*args, current={"level": world.rationing}, auto_id="rationing_%s")
        self.fields["level"] = RangeField(
            0, MAX_RATIONING, label=_("Level for the next game"), widget=Stepper
        )

    def move(self) -> Step | None:
        return season2.SetRationing(self.changes["level"]) if self.changes else None


class AddLinkForm(Correction):
    def __init__(self, *args: Any, world: World, words: Words) -> None:
        super().__init__(*args)
        self.auto_id = "add_link_%s"
        names = {place: words.place(place) for place in world.population}
        self.fields["a"], self.fields["b"] = _place(_("From"), names), _place(_("To"), names)
        overland = not all(PLACES[place].port for place in world.population)
        kinds = ("lane", "line") if overland else ("lane",)
        self.fields["kind"] = forms.ChoiceField(
            label=_("Kind of link"),
            choices=[(kind, link_name(kind)) for kind in kinds],
            initial=kinds[-1],
            widget=CompactTiles if overland else forms.HiddenInput,
        )

    def clean(self) -> None:
        if not self.errors and self.cleaned_data["a"] == self.cleaned_data["b"]:
            self.add_error("b", _("Choose two different places."))

    def move(self) -> Step:
        return season2.AddLink(Link.between(**self.cleaned_data))


class RemoveLinkForm(Correction):
    def __init__(self, *args: Any, world: World, words: Words) -> None:
        super().__init__(*args)
        self.auto_id = "remove_link_%s"
        self._links = {f"{link.a} {link.b} {link.kind}": link for link in world.links}
        choices = []
        for key, link in self._links.items():
            ends = " – ".join(sorted((words.place(link.a), words.place(link.b))))
            choices.append((key, f"{ends} ({link_name(link.kind)})"))
        self.fields["link"] = _choice(_("Link"), choices, _("Choose a link."))

    def move(self) -> Step:
        return season2.RemoveLink(self._links[self.cleaned_data["link"]])


class OptionForm(Correction):
    option = forms.CharField()
    on = forms.BooleanField(required=False)

    def __init__(self, *args: Any, world: World, words: Words) -> None:
        super().__init__(*args)

    def move(self) -> Step:
        return season2.SetOption(**self.cleaned_data)
