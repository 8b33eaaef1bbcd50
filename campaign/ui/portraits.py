"""Portraits: the bundled presets, and turning an upload into a small JPEG."""

import math
import struct
from contextlib import suppress
from dataclasses import dataclass
from io import SEEK_CUR, SEEK_END, BytesIO
from threading import Lock
from typing import IO, TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.core.files import File
from django.templatetags.static import static
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pi_heif import register_heif_opener
from PIL import ExifTags, Image, ImageFile, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

if TYPE_CHECKING:
    from django.utils.functional import _StrPromise

    Upload = IO[bytes] | File[bytes]

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)

SIDE = 512
MAX_ZOOM = 4
MAX_MEGABYTES = 80
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
# Phones take JPEGs of up to 200 megapixels, and those can be decoded at a fraction of their size.
MAX_JPEG_MEGAPIXELS = 250
MAX_MEGAPIXELS = 65  # an iPhone's panorama has 63
MAX_WEB_MEGAPIXELS = 30  # WebP and AVIF take twice the memory of the others
MAX_SIDE = 65_500  # as for a JPEG. Each row costs memory, however narrow
ACCEPTED = "image/*,.heic,.heif"  # Windows does not count HEIC among images

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF", "BMP", "TIFF")
_WORKING_PIXELS = (SIDE * MAX_ZOOM) ** 2
_DECODING_ERRORS = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    TypeError,
    RuntimeError,
    struct.error,
)
# By the EXIF orientation.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_decoding = Lock()  # one picture at a time, so that uploads cannot add up in memory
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


def crop(upload: "Upload", focus_x: float = 0.5, focus_y: float = 0.5, zoom: float = 1.0) -> bytes:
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


def scale_down(upload: "Upload", longest_side: int) -> bytes:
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


def _read(upload: "Upload") -> Image.Image:
    """Upright, in RGB or RGBA, and of no more than four times the working size."""
    upload.seek(0, SEEK_END)
    if upload.tell() > MAX_BYTES:
        raise ValidationError(too_large_message(), code="too_large")
    try:
        with _decoding:
            image = _open(upload)
            turn = _turn_of(image)
            image = _eight_bit(image)
            image = image.reduce(_reduction(image))
    except UnidentifiedImageError as error:
        message = gettext("That file is not a picture. Choose a JPEG, HEIC, PNG, WebP or GIF.")
        raise ValidationError(message, code="not_a_picture") from error
    except Image.DecompressionBombError as error:
        raise _too_many_pixels(MAX_MEGAPIXELS) from error
    except _DECODING_ERRORS as error:
        message = gettext("That picture is damaged or incomplete. Try another copy of it.")
        raise ValidationError(message, code="damaged") from error
    return image if turn is None else image.transpose(turn)


def _open(file: IO[bytes]) -> Image.Image:
    """Refuses by the header, before any pixel is decoded."""
    image: Image.Image
    file.seek(0)
    is_jpeg, limit = file.read(3) == b"\xff\xd8\xff", MAX_MEGAPIXELS
    file.seek(0)
    if is_jpeg:
        # Image.open would refuse the largest phone photos before they can be scaled down.
        image = JpegImageFile(file)
        if _is_one_scan(image, file):
            limit = MAX_JPEG_MEGAPIXELS
    else:
        image = Image.open(file, formats=_FORMATS)
        if image.format in ("WEBP", "AVIF"):
            limit = MAX_WEB_MEGAPIXELS
    if image.width * image.height > limit * 1_000_000:
        raise _too_many_pixels(limit)
    if max(image.size) > MAX_SIDE:
        message = gettext("That picture is more than %d pixels long. Choose a smaller copy of it.")
        raise ValidationError(message % MAX_SIDE, code="too_long")
    if is_jpeg:
        factor = _reduction(image)
        image.draft("RGB", (max(image.width // factor, 1), max(image.height // factor, 1)))
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint switches it on for the whole process
    image.load()
    return image


def _is_one_scan(jpeg: JpegImageFile, file: IO[bytes]) -> bool:
    """Any other JPEG is held whole while it is decoded, however small it comes out."""
    channels = len(jpeg.getbands())
    file.seek(-8 - 2 * channels, SEEK_CUR)  # Pillow has stopped behind the first scan's header
    has_every_channel = file.read(5) == bytes((0xFF, 0xDA, 0, 6 + 2 * channels, channels))
    return has_every_channel and not jpeg.info.get("progressive")


def _reduction(image: Image.Image) -> int:
    return max(math.isqrt(image.width * image.height // _WORKING_PIXELS), 1)


def _turn_of(image: Image.Image) -> Image.Transpose | None:
    """ImageOps.exif_transpose also writes every tag back, and fails on one of the wrong type."""
    with suppress(*_DECODING_ERRORS):
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Converting 16-bit grey directly would clip nearly all of it to white.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _too_many_pixels(limit: int) -> ValidationError:
    message = gettext("That picture has more than %d megapixels. Choose a smaller copy of it.")
    return ValidationError(message % limit, code="too_many_pixels")
