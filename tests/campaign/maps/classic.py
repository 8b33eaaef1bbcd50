"""The classic board, empty and late in a game."""

import random

from msgspec.structs import replace

from campaign.maps import Pawn, Piece, Route, Scene, Spot
from rules.classic.catalogue import CITIES, PLACES, PRINTED_LINKS
from tests.campaign.maps.scenes import changed

COLOURS = ("blue", "yellow", "black", "red", "purple")
TRAILS = {"blue": 4, "yellow": 4, "black": 5, "red": 5}
TEAM = tuple(Pawn(seat, name[0], name, active=not seat)
             for seat, name in enumerate(("Ada", "Bo", "Cy", "Di", "Ed")))  # fmt: skip
GERMAN = {
    "milan": "Mailand", "mexico-city": "Mexiko-Stadt", "khartoum": "Khartum", "algiers": "Algier",
    "cairo": "Kairo", "moscow": "Moskau", "baghdad": "Bagdad", "riyadh": "Riad",
    "tehran": "Teheran", "karachi": "Karatschi", "kolkata": "Kalkutta", "beijing": "Peking",
    "tokyo": "Tokio", "hong-kong": "Hongkong", "taipei": "Taipeh",
    "ho-chi-minh-city": "Ho-Chi-Minh-Stadt",
}  # fmt: skip


def _spot(place, names):
    name = names.get(place.id, place.name)
    return Spot(place.id, name, place.lat, place.lon, place.colour, wild=place.hinterlands)


def board(language="en"):
    spots = tuple(_spot(PLACES[city], GERMAN if language == "de" else {}) for city in CITIES)
    return Scene(spots, tuple(Route(*link, "link") for link in PRINTED_LINKS), ("world",), "World")


def with_wilds(scene, seed=0):
    """Owners set the trails from their own board, so any cities of the colour may be chosen."""
    chance, spots, routes = random.Random(seed), [], []
    for colour, count in TRAILS.items():
        spots.append(_spot(PLACES[f"hinterlands-{colour}"], {}))
        cities = [spot.id for spot in scene.spots if spot.colour == colour]
        routes += [Route(spots[-1].id, city, "trail") for city in chance.sample(cities, count)]
    return replace(scene, spots=(*scene.spots, *spots), routes=(*scene.routes, *routes))


def late(scene, seed=0):
    """About 90 cubes, six stations, every marker and six pawns."""
    chance = random.Random(seed)
    pieces = {spot.id: [] for spot in scene.spots}
    for spot in scene.spots:
        if count := chance.choice((0, 0, 1, 1, 2, 2, 3)):
            pieces[spot.id].append(Piece("disease", count, f"{count} cubes", colour=spot.colour))
        for colour in COLOURS:
            if colour != spot.colour and chance.random() < 0.06:
                pieces[spot.id].append(Piece("disease", chance.choice((1, 1, 2)), colour=colour))
    others = ["house"] * 6 + ["barrier", "barrier-weak", "factory"] * 2 + ["vial", "eye"]
    for shape, place in zip(others, chance.sample(sorted(pieces), len(others)), strict=True):
        pieces[place].append(Piece(shape, 3 if shape == "vial" else 1))
    spots = [replace(spot, pieces=tuple(pieces[spot.id])) for spot in scene.spots]
    for pawn in (*TEAM, Pawn(5, "X", "Xan", hostile=True)):
        i = chance.randrange(len(spots))
        spots[i] = replace(spots[i], pawns=(*spots[i].pawns, pawn))
    return replace(scene, spots=tuple(spots))


def lit(scene, *places, price=""):
    for place in places:
        scene = changed(scene, place, lit=True, price=price)
    return scene
