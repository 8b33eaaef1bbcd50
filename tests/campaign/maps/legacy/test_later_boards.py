import re
from itertools import combinations

import pytest

from campaign.maps import Pawn, Piece, render
from campaign.maps.chart import layout_of
from campaign.maps.lanes import lay_lanes
from campaign.maps.styles import static_text
from tests.campaign.maps.checks import aground, overlaps
from tests.campaign.maps.legacy.scenes import PLACES, REGIONS, SHAPES, later
from tests.campaign.maps.scenes import LONG_NAMES, NAMES, changed, in_play, start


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


def test_the_first_map_names_nothing_sealed():
    files = map(static_text, ("css/map.css", "js/map.js", "map/coast.svg"))
    text = " ".join((render(start()), render(start(), paper=True), *files))
    sealed = {word for place in PLACES for word in place[:3] if word}
    assert not [
        word for word in sealed if re.search(rf"\b{re.escape(word)}\b", text, re.IGNORECASE)
    ]
