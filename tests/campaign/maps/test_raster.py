from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import ImageChops

from campaign.maps import lettering, raster
from tests.campaign.maps.scenes import changed, start


def inked(text):
    svg = f'<text x="20" y="60" font-family="Alegreya Sans" font-size="50">{text}</text>'
    picture = raster.rasterise(svg, (0, 0, 300, 100), (300, 100)).getchannel("A")
    return picture.crop(picture.getbbox())


def test_any_thread_can_draw():
    here = inked("Cairo")
    with ThreadPoolExecutor(1) as other:
        assert other.submit(inked, "Cairo").result() == here


def test_arabic_is_joined():
    word = inked("بسم")
    assert all(word.getprojection()[0])  # no gap from its first letter to its last
    assert not all(inked("ب\u200cس\u200cم").getprojection()[0])


def test_hebrew_runs_from_right_to_left():
    word = inked("לי")  # the tall letter comes first
    tip = word.crop((0, 0, word.width, 3)).getbbox()
    assert tip[0] > word.width / 4


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Donaudampfschiff", ("Donaudampfschiff",)),
        ("Neu Wilhelmshavenerland", ("Neu", "Wilhelmshavenerland")),
        ("Ho Chi Minh City", ("Ho Chi", "Minh City")),
        ("W" * 40, ("W" * 9 + "…",)),
    ],
)
def test_a_name_never_breaks_inside_a_word(name, lines):
    assert lettering.wrap(name) == lines


def test_a_change_is_marked_at_its_place_alone():
    marked = changed(start(), "cairo", fresh=True, growth=-2)
    left, top, right, bottom = ImageChops.difference(
        *raster.pictures([start(), marked], (800, 500))
    ).getbbox()
    assert left > 500
    assert max(right - left, bottom - top) < 80


def test_a_poster_is_a_drawing_unless_a_name_needs_shaping(monkeypatch):
    monkeypatch.setattr(raster, "_POSTER", (160, 100))
    assert raster.poster(start()).startswith("<svg")
    assert raster.poster(changed(start(), "haven-north", name="ميناء\x0b")).startswith("<img")
