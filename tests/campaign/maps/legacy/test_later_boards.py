import math
import re
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import ImageColor

from campaign.maps import Pawn, Piece, render
from campaign.maps.arcs import arc
from campaign.maps.chart import PAPER_ASPECT, layout_of, paper_view
from campaign.maps.geometry import curve, resample
from campaign.maps.lanes import lay_lanes
from campaign.maps.layout import CORE
from campaign.maps.raster import SHEET, pictures
from campaign.maps.styles import palette, static_text
from tests.campaign.maps.checks import aground, overlaps
from tests.campaign.maps.legacy.scenes import PLACES, REGIONS, SHAPES, later
from tests.campaign.maps.scenes import LONG_NAMES, NAMES, changed, in_play, routes, start


@pytest.mark.parametrize("names", [NAMES, LONG_NAMES])
@pytest.mark.parametrize("regions", [REGIONS[:1], REGIONS[:3], REGIONS[2:7], REGIONS])
def test_nothing_overlaps(regions, names):
    scene = in_play(later(regions, names), SHAPES)
    assert not overlaps(scene)
    assert layout_of(scene).scale >= 0.84  # Any smaller is hard to read on a laptop.


def test_any_place_has_room_for_everything():
    december = in_play(later(), SHAPES)
    assert len(december.spots) == 52
    pieces = tuple(Piece(shape) for shape in SHAPES[:7])
    pawns = tuple(Pawn(seat, "A") for seat in range(4))
    for spot in december.spots:
        assert not overlaps(changed(december, spot.id, pieces=pieces, pawns=pawns)), spot.id


def test_lanes_between_ports_stay_on_water():
    layout = layout_of(later())
    lanes = dict(layout.lanes)
    for pair in list(combinations([spot.id for spot in later().spots if spot.port], 2))[::11]:
        lanes[pair[::-1]] = lay_lanes(layout.at, [pair])[pair]
    assert not [ends for ends, lane in lanes.items() if aground(lane)]


@pytest.mark.sweep
def test_a_supply_line_between_any_two_places_clears_the_markers_of_the_rest():
    at = layout_of(later()).at
    for a, b in combinations(at.values(), 2):
        course = resample(arc(a, b, at.values()), 5)
        nearest = min(math.dist(p, c) for c in at.values() if c not in (a, b) for p in course)
        assert nearest > CORE[2] + 1, (a, b)


def test_a_line_bends_round_a_third_city_on_screen_and_on_paper():
    scene = replace(later(("middle-east",)), routes=routes("line", "tehran:kolkata tehran:baghdad"))
    layout = layout_of(scene)
    bent = layout.lines["kolkata", "tehran"]
    assert len(layout.lines["baghdad", "tehran"]) == 2  # nothing is in its way
    assert min(math.dist(layout.at["delhi"], point) for point in resample(bent, 1)) > 18
    assert curve(bent) in render(scene)
    assert curve(bent) in render(scene, paper=True)

    (picture,), view = pictures([scene], SHEET), paper_view(layout, PAPER_ASPECT)
    zoom = picture.width / (view[2] - view[0])
    x, y = bent[len(bent) // 2]
    ink = picture.getpixel(((x - view[0]) * zoom, (y - view[1]) * zoom))
    assert math.dist(ink, ImageColor.getrgb(palette()["--m-line"])) < 40


def test_the_first_map_names_nothing_sealed():
    files = map(static_text, ("css/map.css", "js/map.js", "map/coast.svg"))
    text = " ".join((render(start()), render(start(), paper=True), *files))
    sealed = {word for place in PLACES for word in place[:3] if word}
    assert not [
        word for word in sealed if re.search(rf"\b{re.escape(word)}\b", text, re.IGNORECASE)
    ]
