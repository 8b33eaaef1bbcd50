"""How forms are drawn: the renderer, tiles, the number stepper and the portrait picker."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from . import portraits


class FormRenderer(TemplatesSetting):
    form_template_name = "ui/forms/form.html"
    field_template_name = "ui/forms/field.html"


class Stepper(forms.NumberInput):
    template_name = "ui/stepper.html"


class Tiles(forms.RadioSelect):
    """Radio buttons as tiles. A choice's label may be a rendered sticker."""

    template_name = "ui/forms/tiles.html"
    compact = False

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        context = super().get_context(name, value, attrs)
        context["widget"]["compact"] = self.compact
        return context


class CompactTiles(Tiles):
    compact = True


class TickedTiles(forms.CheckboxSelectMultiple):
    template_name = Tiles.template_name


@dataclass(frozen=True, slots=True)
class Portrait:
    """The id of a preset, or a cropped picture."""

    preset: str = ""
    jpeg: bytes = b""


class PortraitPicker(forms.Widget):
    """Its value is a Portrait, None, or the reason why the upload was refused.

    A browser cannot refill a file input, so a form that comes back with errors carries the
    cropped picture in a hidden field.
    """

    template_name = "ui/forms/portrait.html"
    needs_multipart_form = True
    use_fieldset = True

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        portrait = value if isinstance(value, Portrait) else Portrait()
        return super().get_context(name, None, attrs) | {
            "presets": portraits.PRESETS.values(),
            "chosen": portrait.preset,
            "kept": b64encode(portrait.jpeg).decode(),
            "accepted": portraits.ACCEPTED,
            "max_zoom": portraits.MAX_ZOOM,
            "max_bytes": portraits.MAX_BYTES,
            "max_megabytes": portraits.MAX_MEGABYTES,
            "too_large": portraits.too_large_message(),
        }

    def value_from_datadict(
        self, data: Mapping[str, Any], files: Mapping[str, Any], name: str
    ) -> Portrait | forms.ValidationError | None:
        if isinstance(files, ReadPortrait):
            return files.value
        upload = files.get(f"{name}_photo")
        chosen = data.get(name)
        if chosen in portraits.PRESETS:
            return Portrait(preset=chosen)
        if upload is None and data.get(f"{name}_kept"):
            with suppress(ValueError):
                upload = BytesIO(b64decode(data[f"{name}_kept"]))
        if upload is None:
            return None
        framing = {}
        for key in ("focus_x", "focus_y", "zoom"):
            with suppress(ValueError):
                framing[key] = float(data.get(f"{name}_{key}", ""))
        try:
            return Portrait(jpeg=portraits.crop(upload, **framing))
        except forms.ValidationError as error:
            return error


class ReadPortrait(dict[str, Any]):
    """A request's files, with its portrait cropped. That is slow, so do it before locking."""

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.FILES.dict())
        self.value = PortraitPicker().value_from_datadict(request.POST, request.FILES, "portrait")


class PortraitField(forms.Field):
    """Cleans to a Portrait. Its form needs request.FILES and a multipart encoding."""

    widget = PortraitPicker
    default_error_messages = {"required": _("Choose a portrait, or use your own picture.")}

    def to_python(self, value: Any) -> Portrait | None:
        if isinstance(value, forms.ValidationError):
            raise value
        return value if isinstance(value, Portrait) else None
