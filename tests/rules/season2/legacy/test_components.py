"""The sealed components, against the reference's tables."""

from collections import Counter

import pytest

from rules.season2.catalogue import CARDS, CONTENTS, LEGACY_DECK, PLACES, PRINTED_LINKS, Link
from rules.season2.hooks import FEATURES
from rules.season2.legacy.forsaken import is_infested
from tests.rules.season2.legacy.stages import labels, of_kind, open_now, settle
from tests.rules.season2.positions import campaign, names, table

# Colour and population; "~" marks a port and "!" a printed infestation.
CITIES = {
    "door-66": "chicago:blue:2 denver:blue:2 san-francisco:blue:2~ atlanta:blue:1 "
    "los-angeles:yellow:1~ mexico-city:yellow:1",
    "door-67": "buenos-aires:yellow:2~ bogota:yellow:2 lima:yellow:1~ santiago:yellow:1",
    "door-64": "paris:blue:2 frankfurt:blue:2 st-petersburg:blue:1~ moscow:black:1",
    "door-57": "kinshasa:yellow:1! khartoum:yellow:1! dar-es-salaam:yellow:2~! "
    "johannesburg:blue:2 antananarivo:black:2~",
    "door-62": "baghdad:black:2! riyadh:black:2 tehran:black:1 delhi:black:1! "
    "new-mumbai:black:2~! kolkata:black:1~!",
    "door-56 door-63": "jakarta:red:1~ bangkok:red:1~ ho-chi-minh-city:red:1~ manila:red:1~! "
    "hong-kong:red:1~ shanghai:red:1~! seoul:red:1~ osaka:red:1~! tokyo:red:1~!",
    "door-61": "lake-baikal:red:1",
    "door-51": "wellington:blue:2~",
    "door-60": "haven-east-pacific::3~",
    "door-65": "haven-indian-ocean::3~",
    "door-59": "haven-coral-sea::1~",
    "package-8": "utopia:red:8 lake-baikal:red:1",
}


@pytest.mark.parametrize("sealed", CITIES)
def test_places_behind(sealed):
    world, start = campaign(opened=sealed).world, campaign().world
    found = {
        f"{id}:{PLACES[id].colour}:{size}{'~' * PLACES[id].port}{'!' * is_infested(world, id)}"
        for id, size in world.population.items()
        if id not in start.population
    }
    assert found == set(CITIES[sealed].split())


def test_a_later_city_has_as_many_cards_as_people():
    unusual = {"utopia": (1, 8), "lake-baikal": (0, 0), "wellington": (0, 0)}
    for place in PLACES.values():
        if place.region != "atlantic" and not place.haven:
            cards = unusual.get(place.id, (place.population, place.population))
            assert (place.player_cards, place.infection_cards) == cards, place.id


def test_totals():
    assert Counter(place.haven for place in PLACES.values()) == {False: 46, True: 6}
    assert (len(of_kind(CARDS, "city")), len(of_kind(CARDS, "infection"))) == (84, 82)
    kinds = Counter(each.kind for each in CONTENTS.values())
    assert (kinds["door"], kinds["package"], len(LEGACY_DECK)) == (69, 8, 82)
    boxes = [CARDS[card].boxes for card in of_kind(CARDS, "city") if CARDS[card].boxes]
    assert (len(boxes), sum(boxes)) == (31, 39)
    assert (len(of_kind(CARDS, "menace")), len(of_kind(CARDS, "epidemic"))) == (12, 10)
    assert sum(each.kind == "companion" for each in FEATURES.values()) == 14


def test_door_labels():
    numbers = {str(number) for number in range(11, 68)} - {"15", "16"}
    assert labels(CONTENTS, "door") == numbers | set("ADEFJKLMPQRUYZ")


def test_every_sticker_from_a_to_w_exists():
    letters = {each.label for each in FEATURES.values() if each.kind == "rule"}
    assert letters == set("ABCDEFGHIJKLMNOPQRSTUVW")


def test_only_search_cards_and_utopias_have_no_upgrade_slot():
    for card in (CARDS[id] for id in of_kind(CARDS, "city") + of_kind(CARDS, "infection")):
        assert card.slot == (not card.boxes and card.place != "utopia"), card.id


def test_printed_links():
    lines = "washington/chicago london/paris lagos/kinshasa cairo/baghdad shanghai/utopia"
    lanes = (
        "sao-paulo/buenos-aires lima/haven-east-pacific kolkata/jakarta "
        "jakarta/haven-coral-sea haven-coral-sea/wellington"
    )
    assert set(PRINTED_LINKS) - set(campaign().world.links) == {
        Link.between(*pair.split("/"), kind)
        for kind, pairs in (("line", lines), ("lane", lanes))
        for pair in pairs.split()
    }


def _letters(world):
    return {FEATURES[id].label for id in world.known if FEATURES[id].kind == "rule"}


@pytest.mark.parametrize(
    ("package", "site", "cards", "doors", "letters", "entry", "stickers", "gift", "gathers"),
    [
        (1, "washington", "london london london", "66 J 23 L 39", "JL", "chicago",
         "weak impatient exhausted", "decontamination-kit", 0),
        (2, "cairo", "cairo tripoli istanbul moscow", "62 53 F 14", "CFGSTW", "baghdad",
         "", "renewal", 4),
        (3, "kolkata", "cairo tripoli istanbul moscow kolkata", "56 63", "NV", "jakarta",
         "permanent-shelter " * 5 + "rebirth rebirth", "biodome-prototype", 4),
        (4, "london", "london new-york washington chicago", "64", "H", "paris",
         "", "relocation", 0),
        (5, "sao-paulo", "lagos lagos lagos lagos", "67 J 23 L 39", "JL", "buenos-aires",
         "outrider facilitator foreman", "strategic-reserves", 0),
        (7, "lagos", "lagos sao-paulo jacksonville lima bogota", "57 F 14", "FO", "kinshasa",
         "permanent-tower " * 4, "experimental-vaccine", 0),
    ],
    ids=lambda value: f"package-{value}" if isinstance(value, int) else "",
)  # fmt: skip
def test_recon_opens(package, site, cards, doors, letters, entry, stickers, gift, gathers):
    maps = {2: "door-64", 3: "door-64 door-62 door-52", 4: "door-66", 7: "door-67"}
    t = table(
        site, cards, opened=maps.get(package, ""), grid=cards, pieces={"centre": site}, month="may"
    )
    before = t.world
    t.do("recon").choose(seat=1)
    assert labels(t.world.opened[len(before.opened) :], "door") == set(doors.split())
    assert _letters(t.world) == set(letters)
    assert t.world.grid[len(before.grid) :] == (entry,)
    assert sorted(t.world.stickers[len(before.stickers) :]) == sorted(stickers.split())
    assert (t.hand(), t.hand(1)) == ([], [gift])
    assert names(t.infection_discard) == ["gather"] * gathers
    assert names(t.game_end_area) == [entry] * PLACES[entry].population
    assert names(t.player_discard).count(entry) == PLACES[entry].population


def test_package_6_opens_for_the_first_pawn_at_the_east_pacific_haven():
    t = table("lima", opened="package-5 door-60", grid="lima", stockpile=5)
    t.do("drive", place="haven-east-pacific")
    assert (t.world.cubes, t.stockpile) == (51, 20)
    assert (t.hand(), names(t.player_discard)) == (["portable-lab"], ["portable-lab"] * 2)
    assert _letters(t.world) == set("JLBI")
    t.do("drive", place="lima").do("drive", place="haven-east-pacific")
    assert t.world.cubes == 51


def test_package_8_puts_utopias_cards_on_the_discard_piles():
    t = open_now(table(opened="package-3"), "package-8")
    assert names(t.player_discard) == ["riot-control", "utopia"]
    assert names(t.infection_discard) == ["gather"] * 4 + ["utopia"] * 8
    assert "utopia" in t.world.grid
    assert "lake-baikal" not in t.world.grid


def test_door_11_opens_for_the_first_pawn_at_the_indian_ocean_haven():
    t = table(hand="airlift", opened="door-65", stockpile=0)
    t.do("airlift").choose(seat=1, place="haven-indian-ocean")
    assert t.offered("choose", "count") == set(range(1, 16))
    t.choose(count=15)
    assert (t.actions, t.stockpile) == (8, 15)


def test_door_59_opens_by_the_jakarta_recon_with_a_centre():
    position = {"opened": "package-3", "grid": "manila", "month": "may"}
    assert not table("jakarta", "jakarta manila", **position).can("recon")
    t = table("jakarta", "jakarta manila", pieces={"centre": "jakarta"}, **position).do("recon")
    assert "haven-coral-sea" in t.world.grid


def test_door_19_opens_by_the_coral_sea_recon_with_no_centre():
    t = table("haven-coral-sea", "jakarta manila", opened="package-3 door-59", grid="manila")
    before = len(t.world.opened)
    t.do("recon")
    assert labels(t.world.opened[before:], "door") == {"19", "51", "41", "61", "13", "30"}
    assert "topaz-lab" in t.world.rules
    assert "wellington" in t.world.grid


def test_door_22_opens_at_lake_baikal_only_after_package_8():
    for opened, doors in (("door-61", set()), ("package-8", {"22", "Q", "38", "27", "32"})):
        t = table(hand="airlift", opened=opened)
        before = len(t.world.opened)
        t.do("airlift").choose(seat=0, place="lake-baikal")
        assert labels(t.world.opened[before:], "door") == doors
    assert "pearl-lab" in t.world.rules
    assert t.world.stickers.count("carrier") == 4


def test_the_kolkata_recon_waits_for_door_52():
    hand = "cairo tripoli istanbul baghdad kolkata"
    t = table("kolkata", hand, opened="package-2", grid="kolkata", pieces={"centre": "kolkata"})
    assert not t.can("recon")
    assert open_now(t, "door-52").can("recon")


@pytest.mark.parametrize(
    ("door", "stickers"),
    {
        28: "misinformation-specialist:2 saboteur:2 rehab-nurse:1",
        29: "investigator:3 soldier:2 navigator:1",
        31: "lookout:2 scout:2 smuggler:1",
        33: "broken-link:1 lockdown:1",
        34: "permanent-centre:3 " * 3,
        36: "permanent-centre:3 " * 3,
        42: "broken-link:1 broken-link:1",
        43: "decryption-key:1",
        45: "local-operatives:1 local-operatives:1",
        47: "missing-the-sea:0 embezzler:0 disoriented:0",
        48: "susceptible:0 fear-of-needles:0 fear-of-flying:0",
    }.items(),
)
def test_stickers_and_prices_behind_door(door, stickers):
    found = CONTENTS[f"door-{door}"].stickers
    assert [f"{id}:{getattr(FEATURES[id], 'cost', 0)}" for id in found] == stickers.split()


def test_prices_of_the_stickers_in_packages():
    prices = {"outrider": 3, "facilitator": 2, "foreman": 2, "rebirth": 1}
    prices |= {"permanent-tower": 3, "permanent-shelter": 2}
    assert {id: FEATURES[id].cost for id in prices} == prices


@pytest.mark.parametrize(
    ("door", "job", "home", "age"),
    [
        (18, "immunologist", "buenos-aires", 37),
        (46, "scientist", "johannesburg", 35),
        (41, "vector-control-expert", "wellington", 42),
        (44, "sanitation-officer", "haven-north", 0),
        (49, "captain", "haven-north", 0),
    ],
)
def test_a_new_job_is_a_character_at_once(door, job, home, age):
    t = settle(open_now(table(), f"door-{door}"))
    new = t.world.characters[5]
    assert (new.stickers, new.home, FEATURES[job].age) == ((job,), home, age)


def test_default_the_captains_home_is_a_starting_haven():
    t = open_now(table(opened="door-60", grid="haven-east-pacific"), "door-49")
    assert t.offered("choose", "place") == {"haven-north", "haven-strait", "haven-equator"}


def test_opening_something_twice_does_nothing():
    t = table(opened="package-6")
    before = t.world
    assert open_now(t, "package-6").world == before
