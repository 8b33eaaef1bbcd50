"""One form for adding and editing a note, or one of the group's own entries."""

import secrets
from base64 import b64encode
from hashlib import sha256
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaign.models import Note
from campaign.models.campaign import TITLE_LENGTH
from campaign.models.people import NOTE_LENGTH
from campaign.ui import portraits
from campaign.ui.editing import EditForm
from campaign.ui.fields import NameField

from .photos import LONGEST_SIDE, Upload
from .subjects import About, Subjects


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest() if data else ""


class _Text(forms.CharField):
    widget = forms.Textarea(attrs={"rows": 6})

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}  # no maxlength: a browser would cut pasted text short without a word

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class NoteForm(EditForm):
    """`note` is unsaved when adding, and then says only what the form opens with."""

    token = forms.CharField(
        widget=forms.HiddenInput, required=False, initial=lambda: secrets.token_hex(16)
    )

    def __init__(self, *args: Any, note: Note, upload: Upload) -> None:
        self.note, self._upload, self._subjects = note, upload, Subjects(note.campaign)
        self.own = note.about == About.OWN
        self.jpeg = upload if isinstance(upload, bytes) else b""
        subject = note.subject if self.own else ":".join(self._subjects.of(note))
        stored = bytes(note.photo.jpeg) if note.photo else b""
        current = {"subject": subject, "text": note.text, "picture": _digest(stored)}
        super().__init__(*args, current=current)
        if self.own:
            self.fields["subject"] = NameField(label=_("Title"), max_length=TITLE_LENGTH)
            self.fields["subject"].error_messages["required"] = _("Type a title.")
        else:
            self.fields["subject"] = forms.ChoiceField(
                label=_("About"),
                choices=self._subjects.choices(subject),
                error_messages={"invalid_choice": _("Choose what the note is about.")},
            )
        too_long = _("A note can have up to %(limit_value)d letters. This has %(show_value)d.")
        self.fields["text"] = _Text(
            label=_("In your own words") if self.own else _("Note"),
            required=False,
            max_length=NOTE_LENGTH,
            error_messages={"max_length": too_long},
        )
        limits = _("Up to %(size)d MB. It is scaled to %(side)d pixels and loses its metadata.")
        self.fields["photo"] = forms.FileField(
            label=_("Another photo instead") if stored or self.jpeg else _("Photo"),
            help_text=limits % {"size": portraits.MAX_MEGABYTES, "side": LONGEST_SIDE},
            required=False,
            widget=forms.FileInput(attrs={"accept": portraits.ACCEPTED}),
        )
        if stored or self.jpeg:
            self.fields["no_photo"] = forms.BooleanField(
                label=_("Remove the photo"), required=False
            )

    @property
    def kept_photo(self) -> str:
        return b64encode(self.jpeg).decode()

    def clean_photo(self) -> None:
        if isinstance(self._upload, forms.ValidationError):
            raise self._upload

    def typed(self) -> dict[str, Any]:
        if self.cleaned_data.get("no_photo") and "photo" not in self.files:
            self.jpeg = b""
        elif not self.jpeg:
            return super().typed()
        return super().typed() | {"picture": _digest(self.jpeg)}

    def report_conflict(self, key: str, field: str = "") -> None:
        if key == "picture":
            self.add_error("photo", _("Meanwhile the photo was changed. Save again to replace it."))
        elif key == "subject" and not self.own:
            self.add_error(key, _("Meanwhile this note was moved. Save again to put it here."))
        else:
            super().report_conflict(key)

    def clean(self) -> None:
        if self.note.pk:
            super().clean()
        else:
            self.changes = self.typed()
        after = self.current | self.changes
        if not (self.errors or self.own or after["text"] or after["picture"]):
            self.add_error("text", _("Write something, or add a photo."))

    def receipt(self) -> str:
        """The same for a repeat of this form."""
        token = self.cleaned_data["token"] or secrets.token_hex(16)
        return _digest(repr((token, self.changes)).encode())

    def save(self) -> None:
        note, replaced = self.note, None
        if "subject" in self.changes:
            subject = self.changes["subject"]
            note.about, note.subject = (About.OWN, subject) if self.own else subject.split(":", 1)
        note.text = self.changes.get("text", note.text)
        if "picture" in self.changes:
            replaced = note.photo
            note.photo = note.campaign.photos.create(jpeg=self.jpeg) if self.jpeg else None
        note.save()
        if replaced:
            replaced.delete()
