"""Derives the map's data from Natural Earth's coastlines. See docs/map.md.

Writes the coast that is drawn, a picture of how far each point is from it, and a network of
waypoints at sea. Only this script needs shapely and numpy.
"""

import json
import math
import runpy
import sys
from importlib import import_module
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from PIL import Image

np = import_module("numpy")
shapely = import_module("shapely")

HERE = Path(__file__).parent
PROJECTION = runpy.run_path(str(HERE.parent / "projection.py"))
project = PROJECTION["project"]

# Straits too narrow to see at this scale are widened: half the width, then (lat, lon) points.
STRAITS = (
    (2.6, ((35.9, -8), (35.95, -5.5), (36.2, -2))),
    (4.4, ((38.1, 9.8), (37.4, 11.8), (36, 13.3))),
    (2.2, ((49.8, -3), (50.4, 0.4), (51.1, 1.7), (52, 2.8))),
    (2.2, ((58, 10), (57.3, 11.5), (55.8, 12.3), (54.9, 13.2), (55.3, 16))),
    (1.8, ((59.3, 22), (59.9, 26), (60, 29))),
    (2.4, ((35.6, 23), (37, 24.8), (39, 25), (40.2, 25.8))),
    (3.0, ((5.5, 98.5), (2.6, 101.1), (1.3, 103.4), (2, 105.2))),
    (1.8, ((-6.8, 104.5), (-5.9, 105.9), (-5.2, 106.8))),
    (1.8, ((-9.8, 141), (-10, 142.4), (-10, 144))),
    (1.4, ((14, 42.4), (12.6, 43.3), (12, 44.2))),
    (1.4, ((26.3, 54.5), (26.6, 56.5), (25.3, 57.2))),
)
# Isthmuses that smoothing must not break.
ISTHMUSES = (((10, -84), (8.5, -82), (8.4, -81), (9.2, -79.4), (8.6, -77.8), (7, -76.8)),)


def read_land(source: Path) -> Any:
    topology = json.loads(source.read_text())
    (scale_x, scale_y), (west, south) = (topology["transform"][k] for k in ("scale", "translate"))
    arcs = [
        [
            (x * scale_x + west, y * scale_y + south)
            for x, y in accumulate(arc, lambda a, b: (a[0] + b[0], a[1] + b[1]))
        ]
        for arc in topology["arcs"]
    ]

    def ring(indices: list[int]) -> list[tuple[float, float]]:
        points = [p for i in indices for p in (arcs[i] if i >= 0 else arcs[~i][::-1])]
        if max(lon for lon, _ in points) > 179:  # Keep land that crosses the date line whole.
            points = [(lon + 360 if lon < -160 else lon, lat) for lon, lat in points]
        return [project(lat, lon) for lon, lat in points if lat > -60]

    shapes = []
    for polygon in topology["objects"]["land"]["geometries"][0]["arcs"]:
        shell, *holes = (ring(indices) for indices in polygon)
        if len(shell) > 3:
            shapes.append(shapely.Polygon(shell, [h for h in holes if len(h) > 3]).buffer(0))
    return shapely.union_all(shapes)


def generalise(land: Any) -> Any:
    def course(points: Any) -> Any:
        return shapely.LineString([project(*point) for point in points])

    land = land.buffer(0.55).buffer(-0.55)
    land = shapely.union_all([land, *(course(points).buffer(1.1) for points in ISTHMUSES)])
    for width, points in STRAITS:
        land = land.difference(course(points).buffer(width))
    land = land.buffer(-0.4).buffer(0.4).simplify(0.28)
    return shapely.MultiPolygon(
        [
            shapely.Polygon(
                part.exterior, [h for h in part.interiors if shapely.Polygon(h).area > 60]
            )
            for part in land.geoms
            if part.area > 5
        ]
    )


def path_data(shape: Any) -> str:
    rings = []
    for part in shape.geoms:
        for ring in (part.exterior, *part.interiors):
            points = [(round(x * 10), round(y * 10)) for x, y in ring.coords[:-1]]
            steps = " ".join(
                f"{(x - px) / 10:g} {(y - py) / 10:g}" for (px, py), (x, y) in pairwise(points)
            )
            rings.append(f"M{points[0][0] / 10:g} {points[0][1] / 10:g}l{steps}z")
    return "\n".join(rings).replace(" -", "-").replace(" 0.", " .").replace("-0.", "-.")


def write_coast(land: Any) -> None:
    # As wide strokes of the coast, the paler waters would cost a browser more than all the rest.
    shapes = {
        "land": land,
        "shallows": land.buffer(2.25).simplify(0.2),
        "shelf": land.buffer(5.5).simplify(0.25),
    }
    paths = "".join(
        f'<path id="{id}" fill-rule="evenodd" d="{path_data(shape)}"/>\n'
        for id, shape in shapes.items()
    )
    (HERE.parents[2] / "static/map/coast.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg">\n<!-- Made with Natural Earth. -->\n'
        f"{paths}</svg>\n"
    )


def measure_offing(land: Any) -> Any:
    """The distance to the coast from each whole point of the chart, negative on land."""
    xs, ys = np.meshgrid(np.arange(int(PROJECTION["WIDTH"])), np.arange(int(PROJECTION["HEIGHT"])))
    shore = shapely.STRtree(
        [shapely.LineString(pair) for ring in land.boundary.geoms for pair in pairwise(ring.coords)]
    )
    points = shapely.points(xs.ravel(), ys.ravel())
    found, distances = shore.query_nearest(points, 15, return_distance=True, all_matches=False)
    offing = np.full(xs.size, 15.0)
    offing[found[0]] = distances
    offing = offing.reshape(xs.shape)
    return np.where(shapely.contains_xy(land, xs, ys), -np.minimum(offing, 4), offing)


def write_waypoints(land: Any, offing: Any) -> None:
    """Scatter waypoints, mid-channel first and closer near the coast, and join neighbours."""
    top, bottom = (int(project(lat, 0)[1]) for lat in (66, -63))
    free = offing > 1.2
    free[:top] = free[bottom:] = False
    order = np.argsort(-offing + np.random.default_rng(1).random(offing.shape) / 50, axis=None)
    nodes, reaches = [], []
    for y, x in zip(*np.unravel_index(order, offing.shape), strict=True):
        if free[y, x]:
            reach = max(4, round(offing[y, x] * 1.05))
            nodes.append((int(x), int(y)))
            reaches.append(reach)
            free[max(y - reach, 0) : y + reach + 1, max(x - reach, 0) : x + reach + 1] = False
    coast = land.buffer(0.6)
    shapely.prepare(coast)
    links: list[list[int]] = [[] for _ in nodes]
    for i, a in enumerate(nodes):
        for j, b in enumerate(nodes[:i]):
            near = math.dist(a, b) < 1.25 * (reaches[i] + reaches[j]) + 4
            if near and not coast.intersects(shapely.LineString([a, b])):
                links[i].append(j)
                links[j].append(i)
    # Inland seas lead nowhere, so keep only the ocean.
    ocean = {min(range(len(nodes)), key=lambda i: math.dist(nodes[i], project(0, -25)))}
    edge = set(ocean)
    while edge := {j for i in edge for j in links[i]} - ocean:
        ocean |= edge
    number = {old: new for new, old in enumerate(sorted(ocean, key=lambda i: nodes[i]))}
    rows = [[*nodes[i], *(number[j] for j in links[i] if number[j] < number[i])] for i in number]
    (HERE / "waypoints.json").write_text(json.dumps(rows, separators=(",", ":")) + "\n")


def main(source: Path) -> None:
    land = generalise(read_land(source))
    write_coast(land)
    offing = measure_offing(land)
    Image.fromarray(np.round(offing * 4 + 128).astype("uint8")).save(
        HERE / "offing.png", optimize=True
    )
    write_waypoints(land, offing)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
