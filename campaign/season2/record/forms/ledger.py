"""The one form for every ledger: things to tick, or a count."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign import maps
from campaign.ui.faces import CardFace
from campaign.ui.widgets import CompactTiles
from campaign.wording import translate
from rules.season2 import State
from rules.season2.catalogue import CARDS, PLACES
from rules.season2.records import HandEntry, Item, Ledger, SetCount, Tick

from ... import board
from ...components import card_face
from ...wording import Words, term_name
from .base import RecordForm

_SHORT_LIST = 8  # quicker to read than a map


@dataclass(frozen=True, slots=True)
class Box:
    input: forms.BoundField
    label: str
    colour: str = ""
    note: str = ""
    card: CardFace | None = None


@dataclass(slots=True)
class Section:
    title: str
    boxes: list[Box] = field(default_factory=list)

    @property
    def ticked(self) -> int:
        return sum(bool(box.input.value()) for box in self.boxes)


class LedgerForm(RecordForm):
    def __init__(
        self, state: State, words: Words, data: QueryDict | None = None, *, ledger: Ledger
    ) -> None:
        self.ledger, self.items = ledger, ledger.items(state.world)
        self.title, self.hint = translate(ledger.name), translate(ledger.hint)
        if not ledger.most:
            self.template = "season2/record/ledger.html"
        super().__init__(state, words, data)

    def build(self) -> None:
        held = self.ledger.held(self.world)
        if self.ledger.most:
            self.fields["count"] = forms.TypedChoiceField(
                label=_("Used so far"),
                choices=[(number, number) for number in range(self.ledger.most + 1)],
                coerce=int,
                initial=len(held),
                widget=CompactTiles,
            )
        for item in self.items:
            self.fields[item.id] = forms.BooleanField(required=False, initial=item.id in held)

    def mapped(self) -> bool:
        return len(self.items) > _SHORT_LIST and all(item.id == item.place for item in self.items)

    def chart(self) -> str:
        return maps.render(board.scene(self.world, self.words))

    def sections(self) -> list[Section]:
        """Cards come by city, since there are well over a hundred in the end."""
        sections: dict[str, Section] = {}
        for item in self.items:
            place = CARDS[item.card].place if item.card else ""
            title = self.words.place(place) if place else _("Other cards") if item.card else ""
            sections.setdefault(place, Section(title)).boxes.append(self._box(item))
        if "" in sections and any(item.place for item in self.items):
            sections[""].boxes.sort(key=lambda box: box.label.casefold())
        return [
            sections[id] for id in sorted(sections, key=lambda id: (bool(id), sections[id].title))
        ]

    def _box(self, item: Item) -> Box:
        if item.card:
            return Box(self[item.id], "", card=card_face(self.world, self.words, item.card))
        term = str(capfirst(term_name(item.term))) if item.term else ""
        if item.place:
            colour = PLACES[item.place].colour or "haven"
            return Box(self[item.id], self.words.place(item.place), colour, term)
        return Box(self[item.id], term)

    def entries(self) -> Iterator[HandEntry]:
        for name in self.edited:
            if self.ledger.most:
                yield SetCount(self.ledger.id, self.cleaned_data[name], self.seen[name])
            else:
                yield Tick(self.ledger.id, name, self.cleaned_data[name])
