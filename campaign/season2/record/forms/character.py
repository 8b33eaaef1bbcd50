"""One character's whole card: exposure, stickers, fate, job and home."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaign.ui.faces import StickerFace
from campaign.ui.widgets import CompactTiles
from rules.season2 import EXPOSURE_BOXES, STARTING_HAVENS, State, open_jobs
from rules.season2.records import (
    ChangeStickers,
    HandEntry,
    SetExposure,
    SetFate,
    SetHome,
    SetJob,
    wearable,
)
from rules.season2.terms import BLANK, FEATURES, SCAR, SKULL

from ...components import sticker_face
from ...wording import Words, term_name
from .base import RecordForm

FOIL = "foil"
_BOXES = [f"box-{number}" for number in range(1, EXPOSURE_BOXES + 1)]

Stickers = list[tuple[forms.BoundField, StickerFace]]


def _tiles(label: str, choices: Mapping[str, str], initial: str) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, initial=initial, widget=CompactTiles)


class CharacterForm(RecordForm):
    template = "season2/record/character.html"

    def __init__(
        self, state: State, words: Words, data: QueryDict | None = None, *, key: str
    ) -> None:
        self.character = next(each for each in state.world.characters if each.id == key)
        self.title = words.character(key)
        super().__init__(state, words, data)

    def build(self) -> None:
        who, world, words = self.character, self.world, self.words
        symbols = {BLANK: _("Blank"), SCAR: _("Scar"), SKULL: _("Skull"), FOIL: _("Foil")}
        for at, name in enumerate(_BOXES):
            label = _("Box %(number)d") % {"number": at + 1}
            self.fields[name] = _tiles(label, symbols, (*who.scratched[at:], FOIL)[0])
        states = {"stays": _("Still there"), "cover": _("Covered"), "remove": _("A mistake")}
        for id in who.stickers:
            self.fields[f"has-{id}"] = _tiles(term_name(id), states, "stays")
        for id in sorted(wearable(world, who), key=term_name):
            if id not in who.stickers:
                self.fields[f"add-{id}"] = forms.BooleanField(required=False, initial=False)
        fates = {"alive": _("Alive"), "died": _("Dead")}
        if who.fate == "lost" or any(FEATURES[id].slots > 1 for id in who.stickers):
            fates["lost"] = pgettext("a character", "Lost")
        self.fields["fate"] = _tiles(_("Fate"), fates, who.fate or "alive")
        places = sorted({*world.population, who.died_at} - {""}, key=words.place)
        self.fields["place"] = forms.ChoiceField(
            label=_("Place of death"),
            choices=[("", _("Unknown")), *((id, words.place(id)) for id in places)],
            initial=who.died_at,
            required=False,
        )
        homes = {id: words.place(id) for id in (*STARTING_HAVENS, who.home)}
        self.fields["home"] = _tiles(_("Home"), homes, who.home)
        jobs = (*(each.job for each in world.characters), *open_jobs(world))
        self.fields["job"] = _tiles(_("Job"), {id: term_name(id) for id in jobs}, who.job)
        self.fields["job"].help_text = _("Whoever has that job now gets this one in exchange.")

    def boxes(self) -> list[forms.BoundField]:
        return self.group("box-")

    def worn(self) -> Stickers:
        return [(field, sticker_face(field.name[4:])) for field in self.group("has-")]

    def scars(self) -> Stickers:
        return [each for each in self._offered() if each[1].kind == "scar"]

    def abilities(self) -> Stickers:
        return [each for each in self._offered() if each[1].kind != "scar"]

    def ability_chosen(self) -> bool:
        return any(field.name in self.edited for field, _face in self.abilities())

    def _offered(self) -> Stickers:
        return [(field, sticker_face(field.name[4:])) for field in self.group("add-")]

    def entries(self) -> Iterator[HandEntry]:
        who, data, seen, edited = self.character.id, self.cleaned_data, self.seen, self.edited
        boxes, fate = _scratched(data), data["fate"]
        if set(edited) & set(_BOXES):
            yield SetExposure(who, boxes, _scratched(seen))
        add = tuple(name[4:] for name in edited if name.startswith("add-"))
        cover, remove = (
            tuple(name[4:] for name in edited if name.startswith("has-") and data[name] == state)
            for state in ("cover", "remove")
        )
        if add or cover or remove:
            yield ChangeStickers(who, add, cover, remove)
        if (SKULL in boxes) != (SKULL in self.character.scratched) and "fate" not in edited:
            fate = "died" if SKULL in boxes else "alive"
        if fate != self.now["fate"] or "place" in edited:
            was = (seen["fate"].replace("alive", ""), seen["place"])
            yield SetFate(who, fate.replace("alive", ""), data["place"], was)
        if "home" in edited:
            yield SetHome(who, data["home"], seen["home"])
        if "job" in edited:
            yield SetJob(who, data["job"], seen["job"])


def _scratched(values: Mapping[str, Any]) -> tuple[str, ...]:
    return tuple(takewhile(lambda box: box != FOIL, (values[name] for name in _BOXES)))
