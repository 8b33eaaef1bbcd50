"""Portraits: the bundled presets, and turning an upload into a small JPEG."""

import math
from dataclasses import dataclass
from io import SEEK_END, BytesIO
from typing import IO, TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.core.files import File
from django.templatetags.static import static
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

if TYPE_CHECKING:
    from django.utils.functional import _StrPromise

SIDE = 512
MAX_ZOOM = 4
MAX_MEGABYTES = 80
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
# Phones take JPEGs of up to 200 megapixels, and those can be decoded at a fraction of their size.
MAX_JPEG_MEGAPIXELS = 250
MAX_MEGAPIXELS = 60

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP", "TIFF")
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_PARCHMENT = "#f1e8d4"


@dataclass(frozen=True, slots=True)
class Preset:
    id: str
    label: "_StrPromise"

    @property
    def path(self) -> str:
        return f"portraits/{self.id}.svg"

    @property
    def url(self) -> str:
        return static(self.path)


PRESETS = {
    preset.id: preset
    for preset in (
        Preset("peaked-cap", _("White beard and peaked cap")),
        Preset("headwrap", _("Headwrap and gold earrings")),
        Preset("braid", _("Red braid and freckles")),
        Preset("watch-cap", _("Black beard and woollen cap")),
        Preset("bob", _("Black bob and striped shirt")),
        Preset("turban", _("Turban and grey beard")),
        Preset("spectacles", _("Silver bun and spectacles")),
        Preset("curls", _("Curls and neckerchief")),
        Preset("oilskin", _("Yellow oilskin hat")),
        Preset("headscarf", _("Teal headscarf")),
        Preset("eyepatch", _("Eyepatch and moustache")),
        Preset("goggles", _("Goggles and long dark hair")),
    )
}


def too_large_message() -> str:
    return gettext("That file is too large. A picture can be up to %d MB.") % MAX_MEGABYTES


def crop(
    upload: "IO[bytes] | File[bytes]", focus_x: float = 0.5, focus_y: float = 0.5, zoom: float = 1.0
) -> bytes:
    """A square JPEG with no metadata, or a ValidationError that says what is wrong.

    The focus is the square's centre, as fractions of the upright picture; the square is moved
    back inside where it would stick out. At zoom 1 it is as large as fits.
    """
    image = _read(upload)
    side = min(image.size) / _clamp(zoom, 1, MAX_ZOOM)
    left = _clamp(focus_x * image.width - side / 2, 0, image.width - side)
    top = _clamp(focus_y * image.height - side / 2, 0, image.height - side)
    box = (left, top, min(left + side, image.width), min(top + side, image.height))
    return _jpeg(image.resize((SIDE, SIDE), Image.Resampling.LANCZOS, box))


def scale_down(upload: "IO[bytes] | File[bytes]", longest_side: int) -> bytes:
    """As `crop`, but the whole picture, and never enlarged."""
    image = _read(upload)
    image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    return _jpeg(image)


def _jpeg(image: Image.Image) -> bytes:
    # Pasting on a new image flattens transparency and leaves all metadata behind.
    flat = Image.new("RGB", image.size, _PARCHMENT)
    flat.paste(image, mask=image if image.mode == "RGBA" else None)
    jpeg = BytesIO()
    flat.save(jpeg, "JPEG", quality=88)
    return jpeg.getvalue()


def _clamp(value: float, low: float, high: float) -> float:
    return low if math.isnan(value) else min(max(value, low), high)


def _read(upload: "IO[bytes] | File[bytes]") -> Image.Image:
    upload.seek(0, SEEK_END)
    if upload.tell() > MAX_BYTES:
        raise ValidationError(too_large_message(), code="too_large")
    upload.seek(0)
    data = upload.read()
    try:
        image = _open(data)
        ImageOps.exif_transpose(image, in_place=True)
        return _eight_bit(image)
    except UnidentifiedImageError as error:
        raise _not_a_picture(data) from error
    except Image.DecompressionBombError as error:
        raise _too_many_pixels(MAX_MEGAPIXELS) from error
    except (OSError, ValueError, SyntaxError, EOFError, TypeError) as error:
        message = gettext("That picture is damaged or incomplete. Try another copy of it.")
        raise ValidationError(message, code="damaged") from error


def _open(data: bytes) -> Image.Image:
    image: Image.Image
    if data.startswith(b"\xff\xd8\xff"):
        # Image.open would refuse the largest phone photos before they can be scaled down.
        image, limit = JpegImageFile(BytesIO(data)), MAX_JPEG_MEGAPIXELS
    else:
        image, limit = Image.open(BytesIO(data), formats=_FORMATS), MAX_MEGAPIXELS
    if image.width * image.height > limit * 1_000_000:
        raise _too_many_pixels(limit)
    image.draft("RGB", (SIDE * MAX_ZOOM, SIDE * MAX_ZOOM))
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint switches it on for the whole process
    image.load()
    return image


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Converting 16-bit grey directly would clip nearly all of it to white.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def _too_many_pixels(limit: int) -> ValidationError:
    message = gettext("That picture has more than %d megapixels. Choose a smaller copy of it.")
    return ValidationError(message % limit, code="too_many_pixels")


def _not_a_picture(data: bytes) -> ValidationError:
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        message = gettext(
            "That photo is in HEIC format, which Haven Log cannot read. "
            "Save it as a JPEG, or take a screenshot of it."
        )
        return ValidationError(message, code="heic")
    message = gettext("That file is not a picture. Choose a JPEG, PNG, WebP or GIF.")
    return ValidationError(message, code="not_a_picture")
