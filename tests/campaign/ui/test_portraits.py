import html
import re
import struct
from io import BytesIO
from pathlib import Path

import pytest
from django import forms
from django.contrib.staticfiles import finders
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from PIL import ExifTags, Image, ImageFile, ImageOps

from campaign.ui import portraits
from campaign.ui.widgets import Portrait, PortraitField
from tests.campaign.season2.browsing.conftest import crewed, empty  # noqa: F401

RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file


def red_beside_blue():
    image = Image.new("RGB", (200, 100), RED)
    image.paste(BLUE, (100, 0, 200, 100))
    return image


def shows(jpeg, colour, at=(256, 256)):
    return Image.open(BytesIO(jpeg)).getpixel(at) == pytest.approx(colour, abs=6)


def refusal(file):
    with pytest.raises(forms.ValidationError) as caught:
        portraits.crop(file)
    return caught.value.code


def test_every_preset_has_its_picture():
    assert [bool(finders.find(p.path)) for p in portraits.PRESETS.values()] == [True] * 12


@pytest.mark.parametrize(
    ("focus", "zoom", "colour"),
    [(0, 1, RED), (9, 1, BLUE), (0.6, 4, BLUE), (float("nan"), 0, RED)],
)
def test_focus_and_zoom_choose_the_square(focus, zoom, colour):
    jpeg = portraits.crop(saved(red_beside_blue()), focus_x=focus, zoom=zoom)
    assert shows(jpeg, colour, (30, 256))
    assert shows(jpeg, colour, (480, 256))


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "private"
    jpeg = portraits.crop(saved(red_beside_blue(), "JPEG", exif=exif, comment="private"))
    assert Image.open(BytesIO(jpeg)).size == (512, 512)
    assert shows(jpeg, RED, (480, 30))
    assert shows(jpeg, BLUE, (30, 480))
    assert b"private" not in jpeg


@pytest.mark.parametrize(
    ("mode", "fill", "kind", "colour"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", (241, 232, 212)),
        ("I;16", 32768, "PNG", (128, 128, 128)),
        ("CMYK", (0, 255, 255, 0), "JPEG", RED),
        ("P", BLUE, "GIF", BLUE),
    ],
)
def test_unusual_modes_keep_their_colour(mode, fill, kind, colour):
    assert shows(portraits.crop(saved(Image.new(mode, (9, 9), fill), kind)), colour)


def test_an_animation_gives_its_first_frame():
    first, second = (Image.new("RGB", (9, 9), colour) for colour in (RED, BLUE))
    assert shows(portraits.crop(saved(first, "GIF", save_all=True, append_images=[second])), RED)


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_truncated_picture_is_refused(kind, monkeypatch):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)  # as after printing a PDF
    assert refusal(BytesIO(saved(red_beside_blue(), kind).getvalue()[:-100])) == "damaged"


def test_other_files_are_refused_by_name():
    assert refusal(BytesIO(b"Dear diary")) == "not_a_picture"
    assert refusal(BytesIO(b"")) == "not_a_picture"
    assert refusal(BytesIO(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")) == "not_a_picture"


def test_an_iphone_photo_is_read_and_turned_upright_once():
    heic = Path(__file__).with_name("red_beside_blue.heic").read_bytes()  # with orientation 6
    jpeg = portraits.scale_down(BytesIO(heic), 1600)
    assert Image.open(BytesIO(jpeg)).size == (100, 200)
    assert shows(jpeg, RED, (50, 20))
    assert shows(jpeg, BLUE, (50, 180))
    assert b"private" not in jpeg
    assert refusal(BytesIO(heic[:-60])) in ("damaged", "not_a_picture")


@pytest.mark.parametrize("orientation", range(10))
def test_every_orientation(orientation):
    picture, exif = red_beside_blue(), Image.Exif()
    picture.paste((0, 255, 0), (0, 0, 50, 50))
    exif[ExifTags.Base.Orientation] = orientation
    file = saved(picture, exif=exif)
    upright, jpeg = ImageOps.exif_transpose(Image.open(file)), portraits.scale_down(file, 200)
    for corner in ((9, 9), (upright.width - 9, 9), (9, upright.height - 9)):
        assert shows(jpeg, upright.getpixel(corner), corner)


@pytest.mark.filterwarnings("ignore::UserWarning:PIL")
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    "name", ["Make", "XResolution", "ResolutionUnit", "YCbCrPositioning", "ExifOffset", "GPSInfo"]
)
def test_a_tag_of_the_wrong_type_does_not_matter(kind, name):
    for field_type in range(14):
        tags = {
            ExifTags.Base.Orientation: (3, 1, b"\6"),
            ExifTags.Base[name]: (field_type, 1 if field_type > 2 else 4, b"\x08"),
        }
        fields = b"".join(struct.pack("<HHI4s", tag, *tags[tag]) for tag in sorted(tags))
        exif = b"Exif\0\0II*\0\x08\0\0\0\2\0" + fields + bytes(4)
        jpeg = portraits.scale_down(saved(red_beside_blue(), kind, exif=exif), 200)
        assert Image.open(BytesIO(jpeg)).size == (100, 200), field_type


def claiming(width, height, **options):
    """A small JPEG whose header says that it is large."""
    jpeg = saved(red_beside_blue(), "JPEG", **options).getvalue()
    return jpeg.replace(struct.pack(">HH", 100, 200), struct.pack(">HH", height, width), 1)


def test_a_long_jpeg_is_decoded_at_a_fraction_of_its_size(monkeypatch):
    sizes = []

    def note_size(image):
        sizes.append(image.size)
        raise OSError

    monkeypatch.setattr(ImageFile.ImageFile, "load", note_size)
    refusal(BytesIO(claiming(62_000, 4_000)))
    assert sizes == [(15_500, 1_000)]


def test_what_would_fill_the_memory_is_refused_before_it_is_decoded(monkeypatch):
    scan_of_all, scan_of_one = b"\xff\xda\0\x0c\3", b"\xff\xda\0\x08\1"
    files = {
        "progressive": claiming(16_000, 12_000, progressive=True),
        "a scan for each channel": claiming(16_000, 12_000).replace(scan_of_all, scan_of_one),
        "baseline": claiming(62_000, 4_100),
    }
    tall, webp = saved(Image.new("1", (1, 70_000))), saved(Image.new("RGB", (1001, 1000)), "WEBP")
    monkeypatch.setattr(portraits, "MAX_WEB_MEGAPIXELS", 1)
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda image: pytest.fail("It was decoded."))
    for name, file in files.items():
        assert refusal(BytesIO(file)) == "too_many_pixels", name
    assert (refusal(tall), refusal(webp)) == ("too_long", "too_many_pixels")


def test_limits(monkeypatch):
    assert refusal(saved(Image.new("1", (8100, 8100)))) == "too_many_pixels"
    monkeypatch.setattr(portraits, "MAX_BYTES", 10)
    assert refusal(saved(red_beside_blue())) == "too_large"


class Sailor(forms.Form):
    name = forms.CharField()
    portrait = PortraitField()


def test_a_preset_can_be_chosen():
    form = Sailor({"name": "Ada", "portrait": "braid"})
    assert form.is_valid()
    assert form.cleaned_data["portrait"] == Portrait(preset="braid")


def test_an_upload_survives_an_error_in_another_field():
    photo = SimpleUploadedFile("me.png", saved(red_beside_blue()).getvalue())
    page = str(Sailor({"portrait": "photo", "portrait_focus_x": "1"}, {"portrait_photo": photo}))
    kept = html.unescape(re.search(r'name="portrait_kept" value="(.+?)"', page)[1])
    form = Sailor({"name": "Ada", "portrait": "photo", "portrait_kept": kept})
    assert form.is_valid()
    assert shows(form.cleaned_data["portrait"].jpeg, BLUE, (30, 256))


def test_a_bad_upload_is_explained_in_place():
    page = str(Sailor({"name": "Ada"}, {"portrait_photo": SimpleUploadedFile("me.png", b"no")}))
    assert "That file is not a picture." in page
    assert 'value="Ada"' in page


def test_a_portrait_is_cropped_once_and_before_the_write_lock(client, crewed, monkeypatch):  # noqa: F811
    crop, depths = portraits.crop, []

    def note_depth(*args, **options):
        depths.append(len(connection.atomic_blocks))
        return crop(*args, **options)

    monkeypatch.setattr(portraits, "crop", note_depth)
    photo = SimpleUploadedFile("me.png", saved(red_beside_blue()).getvalue())
    sent = {"portrait": "photo", "portrait_photo": photo}
    assert client.post(f"/campaigns/{crewed.pk}/characters/c1/", sent).status_code == 200
    assert depths == [len(connection.atomic_blocks)]
