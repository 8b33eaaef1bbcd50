"""The board of an unopened box, and ways to put pieces on any scene."""

from msgspec.structs import replace

from campaign.maps import Pawn, Piece, Route, Scene, Spot

NAMES = ("Northlight", "The Pillars", "Doldrums")
LONG_NAMES = ("Our Lady of Second Tries", "W" * 24, "希望の港" * 6)


def routes(kind, text):
    return tuple(Route(*pair.split(":"), kind) for pair in text.split())


def start(names=NAMES):
    places = (
        ("new-york", "New York", 41, -74, "blue"),
        ("washington", "Washington", 39, -77, "blue"),
        ("london", "London", 52, 0, "blue"),
        ("jacksonville", "Jacksonville", 30, -82, "yellow"),
        ("sao-paulo", "São Paulo", -24, -47, "yellow"),
        ("lagos", "Lagos", 7, 3, "yellow"),
        ("istanbul", "Istanbul", 41, 29, "black"),
        ("tripoli", "Tripoli", 33, 13, "black"),
        ("cairo", "Cairo", 30, 31, "black"),
        ("haven-north", names[0], 45, -40, ""),
        ("haven-strait", names[1], 36, -4, ""),
        ("haven-equator", names[2], 3, -25, ""),
    )
    lanes = """
        haven-north:new-york haven-north:london haven-north:haven-strait haven-north:haven-equator
        haven-strait:tripoli haven-strait:istanbul haven-strait:haven-equator
        haven-equator:jacksonville haven-equator:sao-paulo haven-equator:lagos
        washington:new-york washington:jacksonville cairo:tripoli cairo:istanbul
        lagos:sao-paulo new-york:jacksonville
    """
    spots = tuple(Spot(*place, port=True, population=3) for place in places)
    return Scene(spots, routes("lane", lanes), ("atlantic",), "The known world")


def changed(scene, place, **changes):
    spots = tuple(replace(s, **changes) if s.id == place else s for s in scene.spots)
    return replace(scene, spots=spots)


def in_play(scene, shapes=("blot", "house")):
    """Cubes on most places, up to two other pieces on each, and two pawns on the first."""
    spots = []
    for i, spot in enumerate(scene.spots):
        extra = [shapes[(i + n) % len(shapes)] for n in range((i * 7 + i // 3) % 3)]
        pieces = (Piece("cube", i * 3 % 5), *(Piece(shape) for shape in extra))
        spots.append(replace(spot, pieces=pieces if spot.on_grid else ()))
    pawns = (Pawn(0, "A", "Ada", active=True), Pawn(1, "B", "Bo"))
    return changed(replace(scene, spots=tuple(spots)), spots[0].id, pawns=pawns)
