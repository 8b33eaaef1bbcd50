"""Creating a character, and changing the parts of one that no rule reads."""

from base64 import b64encode
from collections.abc import Collection
from hashlib import sha256
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaign.models import Character, Photo
from campaign.ui.editing import EditForm
from campaign.ui.fields import NameField, RangeField
from campaign.ui.names import name_key, refuse_duplicates
from campaign.ui.portraits import PRESETS
from campaign.ui.templatetags.design import sticker
from campaign.ui.widgets import CompactTiles, Portrait, PortraitField, Tiles
from rules.season2 import STARTING_HAVENS, World, open_jobs

from ..components import sticker_face
from ..wording import Words

MAX_AGE = 120

_NAMES = (
    *("Tomas", "Zuri", "Runa", "Kofi", "Mei", "Harjit", "Ines", "Dario", "Sunniva", "Leila"),
    *("Anselm", "Noor", "Ravi", "Odile", "Yusuf", "Wren", "Matteo", "Amara", "Juno", "Isak"),
)


def _personal_fields(crew: Collection[Character]) -> dict[str, forms.Field]:
    taken = {name_key(character.name) for character in crew}
    start = 4 * len(crew) % len(_NAMES)
    names = [name for name in _NAMES[start:] + _NAMES[:start] if name_key(name) not in taken]
    return {
        "name": NameField(label=_("Name"), suggestions=names[:4]),
        "age": RangeField(1, MAX_AGE, label=_("Age (optional)"), required=False),
        "portrait": PortraitField(label=_("Portrait")),
    }


def _free_portrait(crew: Collection[Character]) -> Portrait:
    taken = {character.preset for character in crew}
    return Portrait(preset=next((id for id in PRESETS if id not in taken), next(iter(PRESETS))))


def _store(character: Character, values: dict[str, Any]) -> None:
    replaced = None
    if portrait := values.get("portrait"):
        replaced, character.preset, character.photo = character.photo_id, portrait.preset, None
        if portrait.jpeg:
            character.photo = Photo.objects.create(
                campaign_id=character.campaign_id, jpeg=portrait.jpeg
            )
    character.name = values.get("name", character.name)
    character.age = values.get("age", character.age)
    character.save(update_fields=("name", "age", "preset", "photo"))
    Photo.objects.filter(pk=replaced or 0).delete()


class NewCharacterForm(forms.Form):
    def __init__(self, *args: Any, world: World, words: Words) -> None:
        crew, jobs = words.characters.values(), open_jobs(world)
        home = STARTING_HAVENS[len(crew) % len(STARTING_HAVENS)]
        initial = {"job": next(iter(jobs), ""), "home": home, "portrait": _free_portrait(crew)}
        super().__init__(*args)
        self.initial = initial
        self.fields["job"] = forms.ChoiceField(
            label=_("Job"),
            widget=Tiles,
            choices=[(job, sticker(sticker_face(job))) for job in jobs],
            error_messages={
                "required": _("Choose a job."),
                "invalid_choice": _("That job has just been taken. Choose another."),
            },
        )
        self.fields |= _personal_fields(crew)
        self.fields["home"] = forms.ChoiceField(
            label=_("Home"),
            help_text=_("Their pawn starts every game here."),
            widget=CompactTiles,
            choices=[(haven, words.place(haven)) for haven in STARTING_HAVENS],
            error_messages=dict.fromkeys(
                ("required", "invalid_choice"), _("Choose one of your havens.")
            ),
        )
        self._crew = crew

    def clean(self) -> None:
        name = self.cleaned_data.get("name", "")
        refuse_duplicates(self, {"name": name}, (each.name for each in self._crew))

    def is_repeat(self) -> bool:
        """Whether an earlier tap has already made this very character."""
        sent = self.data.get("job"), self.fields["name"].to_python(self.data.get("name"))
        return any((each.job, each.name) == sent for each in self._crew)

    def save(self, character: Character) -> None:
        _store(character, self.cleaned_data)


def _fingerprint(portrait: Portrait) -> str:
    return _digest(b64encode(portrait.jpeg).decode()) if portrait.jpeg else portrait.preset


def _digest(encoded: str) -> str:
    return sha256(encoded.encode()).hexdigest()


class CharacterForm(EditForm):
    def __init__(self, *args: Any, character: Character, crew: Collection[Character]) -> None:
        jpeg = bytes(character.photo.jpeg) if character.photo else b""
        portrait = Portrait(character.preset, jpeg)
        super().__init__(
            *args,
            current={
                "name": character.name,
                "age": character.age,
                "portrait": _fingerprint(portrait),
            },
            initial={"portrait": portrait if portrait != Portrait() else _free_portrait(crew)},
        )
        self.fields |= _personal_fields(crew)
        self._character = character
        self._others = [each.name for each in crew if each.pk != character.pk]

    def clean(self) -> None:
        super().clean()
        refuse_duplicates(self, {"name": self.changes.get("name", "")}, self._others)

    def typed(self) -> dict[str, Any]:
        typed = super().typed()
        if portrait := typed.get("portrait"):
            # Cropping a kept picture again changes its bytes, though nobody touched it.
            untouched = not self.files and self.data.get("portrait_zoom", "1") == "1"
            kept = _digest(self.data.get("portrait_kept", ""))
            typed["portrait"] = kept if portrait.jpeg and untouched else _fingerprint(portrait)
        return typed

    def report_conflict(self, key: str, field: str = "") -> None:
        if key == "portrait":
            self.add_error(key, _("Meanwhile the portrait was changed. Save again to replace it."))
        else:
            super().report_conflict(key, field)

    def save(self) -> None:
        _store(self._character, {key: self.cleaned_data[key] for key in self.changes})
