"""How long the classic board takes to draw, with Hinterlands, late in a game."""

import gzip
from statistics import median
from time import process_time

from campaign.maps import render, roster
from tests.campaign.maps.classic import TEAM, board, late, lit, with_wilds
from tests.campaign.maps.scenes import changed


def measure() -> dict:
    """The first drawing lays the board out. Each move then takes a pawn to another city."""
    scene = late(with_wilds(board()))
    first = _timed(scene)
    moves = []
    for spot in scene.spots:
        near = [r.a if r.b == spot.id else r.b for r in scene.routes if spot.id in (r.a, r.b)]
        moves.append(_timed(lit(changed(scene, spot.id, pawns=TEAM[:1]), *near)))
    html = render(scene).encode()
    return {
        "first_ms": first,
        "move_median_ms": median(moves),
        "move_worst_ms": max(moves),
        "bytes": len(html),
        "gzipped_bytes": len(gzip.compress(html)),
        "table_bytes": len(roster.table(scene).encode()),
    }


def _timed(scene):
    start = process_time()
    render(scene)
    return round((process_time() - start) * 1000, 1)
