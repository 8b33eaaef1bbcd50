"""The map: populations and links."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaign import maps
from campaign.ui.widgets import Stepper
from rules.season2 import State
from rules.season2.catalogue import MAX_POPULATION, PLACES, PRINTED_LINKS, Link
from rules.season2.records import HandEntry, SetLink, SetPopulations, link_kinds, links_from

from ... import board
from ...wording import Words, link_name
from .base import RecordForm


@dataclass(frozen=True, slots=True)
class Named:
    id: str
    name: str
    colour: str


def named(words: Words, places: list[str] | tuple[str, ...]) -> list[Named]:
    found = (Named(id, words.place(id), PLACES[id].colour or "haven") for id in places)
    return sorted(found, key=lambda place: place.name.casefold())


class PopulationsForm(RecordForm):
    title = _("Populations")
    hint = _("Set each to what your board shows. Tap a place on the map to jump to it.")
    template = "season2/record/populations.html"

    def build(self) -> None:
        for place, number in self.world.population.items():
            self.fields[place] = forms.IntegerField(
                label=self.words.place(place),
                min_value=0,
                max_value=MAX_POPULATION,
                initial=number,
                widget=Stepper(attrs={"inputmode": "numeric"}),
            )

    def rows(self) -> list[tuple[Named, forms.BoundField]]:
        return [(place, self[place.id]) for place in named(self.words, list(self.fields))]

    def chart(self) -> str:
        return maps.render(board.scene(self.world, self.words))

    def entries(self) -> Iterator[HandEntry]:
        numbers = {place: self.cleaned_data[place] for place in self.edited}
        yield SetPopulations(numbers, {place: self.seen[place] for place in numbers})


class LinksForm(RecordForm):
    """The first tap, which changes nothing, comes in the address; the second is posted."""

    title = _("Links")
    template = "season2/record/links.html"
    button = ""
    repeats = True

    def __init__(
        self, state: State, words: Words, data: QueryDict | None = None, *, start: str, kind: str
    ) -> None:
        super().__init__(state, words, data)
        self.kinds = [(each, link_name(each)) for each in link_kinds(self.world)]
        self.start = start if start in self.world.population else ""
        self.kind: Literal["lane", "line"] = "lane" if kind == "lane" else "line"
        if self.start:
            self.start_name, self.kind_name = words.place(start), link_name(self.kind)

    def build(self) -> None:
        return None

    @cached_property
    def ends(self) -> list[Named]:
        links = links_from(self.world, self.start) if self.start else []
        ends = [
            each.b if each.a == self.start else each.a for each in links if each.kind == self.kind
        ]
        return named(self.words, ends)

    def others(self) -> list[Named]:
        listed = {self.start, *(end.id for end in self.ends)}
        return named(self.words, [id for id in self.world.population if id not in listed])

    def drawn(self) -> list[tuple[str, str, str, str]]:
        place = self.words.place
        return [
            (_erase(link), place(link.a), place(link.b), link_name(link.kind))
            for link in reversed(self.world.links)
            if link not in PRINTED_LINKS
        ]

    def chart(self) -> str:
        lit = {end.id: "" for end in self.ends}
        return maps.render(board.scene(self.world, self.words, lit=lit, chosen=(self.start,)))

    def entries(self) -> Iterator[HandEntry]:
        if self.pressed.startswith("erase/"):
            links = (link for link in self.world.links if _erase(link) == self.pressed)
            yield from (SetLink(link, drawn=False) for link in links)
        else:
            yield SetLink(Link.between(self.start, self.pressed, self.kind))


def _erase(link: Link) -> str:
    return f"erase/{link.a}/{link.b}/{link.kind}"
