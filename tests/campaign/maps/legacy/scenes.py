"""Later boards, with the links that recorded campaigns drew."""

from itertools import cycle

from msgspec.structs import replace

from campaign.maps import Spot
from tests.campaign.maps.scenes import NAMES, routes, start

PLACES = (
    ("north-america", "chicago", "Chicago", 41.9, -87.6, "blue", False, 2),
    ("north-america", "denver", "Denver", 39.7, -105.0, "blue", False, 2),
    ("north-america", "san-francisco", "San Francisco", 37.8, -122.4, "blue", True, 2),
    ("north-america", "atlanta", "Atlanta", 33.7, -84.4, "blue", False, 1),
    ("north-america", "los-angeles", "Los Angeles", 34.1, -118.2, "yellow", True, 1),
    ("north-america", "mexico-city", "Mexico City", 19.4, -99.1, "yellow", False, 1),
    ("south-america", "buenos-aires", "Buenos Aires", -34.6, -58.4, "yellow", True, 2),
    ("south-america", "bogota", "Bogotá", 4.7, -74.1, "yellow", False, 2),
    ("south-america", "lima", "Lima", -12.0, -77.0, "yellow", True, 1),
    ("south-america", "santiago", "Santiago", -33.4, -70.6, "yellow", False, 1),
    ("europe", "paris", "Paris", 48.9, 2.4, "blue", False, 2),
    ("europe", "frankfurt", "Frankfurt", 50.1, 8.7, "blue", False, 2),
    ("europe", "st-petersburg", "St. Petersburg", 59.9, 30.3, "blue", True, 1),
    ("europe", "moscow", "Moscow", 55.8, 37.6, "black", False, 1),
    ("africa", "kinshasa", "Kinshasa", -4.3, 15.3, "yellow", False, 1),
    ("africa", "khartoum", "Khartoum", 15.6, 32.5, "yellow", False, 1),
    ("africa", "dar-es-salaam", "Dar es Salaam", -6.8, 39.3, "yellow", True, 2),
    ("africa", "johannesburg", "Johannesburg", -26.2, 28.0, "blue", False, 2),
    ("africa", "antananarivo", "Antananarivo", -18.9, 47.5, "black", True, 2),
    ("middle-east", "baghdad", "Baghdad", 33.3, 44.4, "black", False, 2),
    ("middle-east", "riyadh", "Riyadh", 24.7, 46.7, "black", False, 2),
    ("middle-east", "tehran", "Tehran", 35.7, 51.4, "black", False, 1),
    ("middle-east", "delhi", "Delhi", 28.6, 77.2, "black", False, 1),
    ("middle-east", "new-mumbai", "New Mumbai", 19.1, 72.9, "black", True, 2),
    ("middle-east", "kolkata", "Kolkata", 22.6, 88.4, "black", True, 1),
    ("east-asia-south", "jakarta", "Jakarta", -6.2, 106.8, "red", True, 1),
    ("east-asia-south", "bangkok", "Bangkok", 13.8, 100.5, "red", True, 1),
    ("east-asia-south", "ho-chi-minh-city", "Ho Chi Minh City", 10.8, 106.6, "red", True, 1),
    ("east-asia-south", "manila", "Manila", 14.6, 121.0, "red", True, 1),
    ("east-asia-north", "hong-kong", "Hong Kong", 22.3, 114.2, "red", True, 1),
    ("east-asia-north", "shanghai", "Shanghai", 31.2, 121.5, "red", True, 1),
    ("east-asia-north", "seoul", "Seoul", 37.6, 127.0, "red", True, 1),
    ("east-asia-north", "osaka", "Osaka", 34.7, 135.5, "red", True, 1),
    ("east-asia-north", "tokyo", "Tokyo", 35.7, 139.7, "red", True, 1),
    ("utopia", "utopia", "Utopia", 41.8, 111.5, "red", False, 8),
    ("lake-baikal", "lake-baikal", "Lake Baikal", 53.3, 108, "red", False, 1),
    ("wellington", "wellington", "Wellington", -41.3, 174.8, "blue", True, 2),
    ("east-pacific", "haven-east-pacific", "", -5, -92, "", True, 3),
    ("indian-ocean", "haven-indian-ocean", "", 0, 60, "", True, 3),
    ("coral-sea", "haven-coral-sea", "", -28, 157, "", True, 1),
)
REGIONS = tuple(dict.fromkeys(place[0] for place in PLACES))
SHAPES = ("blot", "house", "figure", "mast", "hazard", "dome", "flask", "ruin", "spyglass")
LANES = """
    sao-paulo:buenos-aires lima:haven-east-pacific kolkata:jakarta jakarta:haven-coral-sea
    haven-coral-sea:wellington london:st-petersburg los-angeles:haven-east-pacific lagos:lima
    lagos:dar-es-salaam lagos:antananarivo haven-indian-ocean:dar-es-salaam
    haven-indian-ocean:antananarivo haven-indian-ocean:new-mumbai jakarta:bangkok hong-kong:manila
    ho-chi-minh-city:seoul ho-chi-minh-city:tokyo osaka:seoul osaka:shanghai
"""
LINES = """
    washington:chicago london:paris lagos:kinshasa cairo:baghdad shanghai:utopia
    jacksonville:atlanta chicago:denver denver:los-angeles los-angeles:san-francisco
    los-angeles:mexico-city sao-paulo:lima bogota:lima buenos-aires:santiago frankfurt:istanbul
    frankfurt:st-petersburg frankfurt:moscow moscow:tehran cairo:khartoum kinshasa:johannesburg
    dar-es-salaam:johannesburg baghdad:new-mumbai tehran:delhi kolkata:new-mumbai
    kolkata:ho-chi-minh-city ho-chi-minh-city:hong-kong utopia:lake-baikal
"""


def later(regions=REGIONS, names=NAMES):
    """With every region, the board of December."""
    scene, haven_names = start(names), cycle(names)
    spots = [*scene.spots]
    for region, place, name, *rest in PLACES:
        if region in regions:
            spots.append(Spot(place, name or next(haven_names), *rest))
    ids = {spot.id for spot in spots}
    links = (*scene.routes, *routes("lane", LANES), *routes("line", LINES))
    links = tuple(route for route in links if {route.a, route.b} <= ids)
    linked = {end for route in links for end in (route.a, route.b)}
    spots = tuple(replace(spot, on_grid=spot.id in linked) for spot in spots)
    return replace(scene, spots=spots, routes=links, regions=("atlantic", *regions))
