"""Measurements of a laid-out scene."""

import math
from itertools import combinations

from campaign.maps.berths import berth
from campaign.maps.chart import layout_of
from campaign.maps.geometry import overlap, resample
from campaign.maps.layout import CORE
from campaign.maps.markers import sizes
from campaign.maps.sea import offing


def overlaps(scene):
    """The places whose markers, names or pieces cover each other, at several zooms."""
    layout = layout_of(scene)
    berths = berth(layout, {spot.id: sizes(spot) for spot in scene.spots})
    found = set()
    for zoom in (1, 1.3, 2):
        boxes = []
        for place, point in layout.at.items():
            x, y = (n * zoom / layout.scale for n in point)
            stance = layout.stances[place]
            for left, top, right, bottom in (CORE, stance.cube, stance.label, *berths[place]):
                boxes.append((place, (x + left + 0.01, y + top + 0.01, x + right, y + bottom)))
        found |= {(a, b) for (a, one), (b, other) in combinations(boxes, 2) if overlap(one, other)}
    return found


def aground(lane):
    """The points of a lane on land, leaving out its ends, which lie under the markers."""
    return [
        point
        for point in resample(lane, 1)
        if offing(*point) < -0.5 and min(math.dist(point, lane[end]) for end in (0, -1)) > 13
    ]
