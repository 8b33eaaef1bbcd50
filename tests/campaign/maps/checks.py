"""Measurements of a laid-out scene."""

import math
from itertools import combinations

from campaign.maps.chart import berths_of, layout_of
from campaign.maps.geometry import overlap, resample
from campaign.maps.layout import CORE
from campaign.maps.sea import offing


def overlaps(scene):
    """The places whose markers, names or pieces cover each other, at several zooms."""
    layout = layout_of(scene)
    berths = berths_of(scene, layout)
    found = set()
    for zoom in (1, 1.3, 2):
        boxes = []
        for place, point in layout.at.items():
            x, y = (n * zoom / layout.scale for n in point)
            stance = layout.stances[place]
            fixed = [CORE, stance.label] if layout.web else [CORE, stance.label, stance.cube]
            if stance.label == stance.cube:  # A gate is only a sign.
                fixed = [stance.label]
            for left, top, right, bottom in (*fixed, *berths[place]):
                boxes.append((place, (x + left + 0.01, y + top + 0.01, x + right, y + bottom)))
        found |= {(a, b) for (a, one), (b, other) in combinations(boxes, 2) if overlap(one, other)}
    return found


def near_misses(scene, distance):
    """Each link or trail that comes this close to a place that is not one of its ends."""
    layout = layout_of(scene)
    return [
        (ends, place)
        for ends, course in layout.courses.items()
        for points in [resample(course, 3)]
        for place, at in layout.at.items()
        if place not in ends and min(math.dist(at, point) for point in points) < distance
    ]


def aground(lane):
    """The points of a lane on land, leaving out its ends, which lie under the markers."""
    return [
        point
        for point in resample(lane, 1)
        if offing(*point) < -0.5 and min(math.dist(point, lane[end]) for end in (0, -1)) > 13
    ]
