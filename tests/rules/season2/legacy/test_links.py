"""Which supply lines and sea lanes may be drawn."""

from itertools import permutations

import pytest

from rules import season2
from rules.season2.catalogue import PLACES, PRINTED_LINKS, Link
from tests.rules.season2.legacy.stages import EVERYWHERE, REGIONS, ends, late
from tests.rules.season2.positions import campaign, table

RECORDED_LANES = """
    london: st-petersburg
    los-angeles: haven-east-pacific
    lagos: lima dar-es-salaam antananarivo
    haven-indian-ocean: dar-es-salaam antananarivo new-mumbai
    jakarta: bangkok
    hong-kong: manila
    ho-chi-minh-city: seoul osaka tokyo
    osaka: seoul shanghai
"""
RECORDED_LINES = """
    jacksonville: atlanta
    chicago: denver atlanta san-francisco
    denver: los-angeles
    los-angeles: san-francisco mexico-city
    sao-paulo: lima
    bogota: lima
    buenos-aires: santiago
    frankfurt: istanbul st-petersburg moscow
    moscow: tehran
    cairo: khartoum
    kinshasa: johannesburg
    dar-es-salaam: johannesburg
    baghdad: new-mumbai
    tehran: delhi kolkata
    kolkata: new-mumbai ho-chi-minh-city
    ho-chi-minh-city: hong-kong
    shanghai: seoul
    utopia: lake-baikal
"""
COMPUTED_LINES = """
    new-york: chicago atlanta washington
    washington: atlanta denver
    denver: atlanta san-francisco mexico-city
    los-angeles: atlanta
    sao-paulo: bogota santiago buenos-aires
    bogota: santiago buenos-aires
    buenos-aires: lima
    frankfurt: paris
    moscow: paris st-petersburg baghdad
    istanbul: st-petersburg baghdad tehran
    cairo: riyadh lagos kinshasa johannesburg
    tripoli: lagos khartoum kinshasa dar-es-salaam johannesburg
    lagos: khartoum dar-es-salaam
    kinshasa: khartoum dar-es-salaam
    dar-es-salaam: khartoum
    khartoum: johannesburg
    baghdad: riyadh tehran delhi kolkata
    tehran: new-mumbai
    delhi: new-mumbai kolkata
    ho-chi-minh-city: bangkok
    shanghai: hong-kong bangkok
"""
ZONES = {
    1: "san-francisco los-angeles",
    2: "lima haven-east-pacific",
    3: "lagos sao-paulo buenos-aires",  # all that the Lagos-São Paulo lane does not seal off
    4: "dar-es-salaam antananarivo",
    5: "haven-indian-ocean new-mumbai kolkata jakarta bangkok",
    6: "ho-chi-minh-city manila hong-kong",
    7: "shanghai seoul osaka tokyo",
    8: "haven-coral-sea wellington",
}
BORDERS = {1: [2], 2: [1, 3], 4: [3, 5], 5: [4, 6], 6: [5, 7, 8], 7: [6], 8: [6]}


def pairs(listing):
    rows = (row.split(":") for row in listing.strip().splitlines())
    return [(start.strip(), end) for start, others in rows for end in others.split()]


@pytest.fixture(scope="module")
def world():
    return campaign(opened=EVERYWHERE).world


@pytest.mark.parametrize(("kind", "listing"), [("lane", RECORDED_LANES), ("line", RECORDED_LINES)])
def test_every_recorded_link_can_be_drawn_from_either_end(world, kind, listing):
    for a, b in pairs(listing):
        assert b in ends(world, a, kind), (a, b)
        assert a in ends(world, b, kind), (a, b)


def test_the_listed_lines_and_no_others_can_be_drawn_on_a_clear_map(world):
    clear = world.change(links=())
    drawable = {frozenset((a, b)) for a in PLACES for b in ends(clear, a, "line")}
    assert drawable == set(map(frozenset, pairs(RECORDED_LINES) + pairs(COMPUTED_LINES)))


def test_a_line_cannot_cross_a_line_or_repeat_one(world):
    drawn = world.change(links=(Link.between("los-angeles", "atlanta", "line"),))
    assert "mexico-city" not in ends(drawn, "denver", "line")
    assert "los-angeles" not in ends(drawn, "atlanta", "line")


def test_a_line_cannot_cross_a_sealed_region(world):
    assert ends(campaign(opened="package-1").world, "tripoli", "line") == set()
    assert "lagos" in ends(world, "tripoli", "line")


@pytest.mark.parametrize("zone", BORDERS)
def test_a_lane_reaches_its_own_zone_and_those_that_border_it(world, zone):
    near = {port for each in (zone, *BORDERS[zone]) for port in ZONES[each].split()}
    for port in ZONES[zone].split():
        unlinked = {end for end in near if Link.between(port, end, "lane") not in PRINTED_LINKS}
        assert ends(world, port, "lane") == unlinked - {port}


def test_a_lane_cannot_cross_a_printed_one(world):
    assert "lagos" not in ends(world, "london", "lane")
    assert "haven-north" not in ends(world, "cairo", "lane")


@pytest.mark.parametrize(
    "diagonals",
    [
        (("haven-strait", "cairo"), ("tripoli", "istanbul")),
        (("new-york", "haven-equator"), ("jacksonville", "haven-north")),
    ],
)
def test_a_ring_of_printed_lanes_has_room_for_one_diagonal(world, diagonals):
    for first, (a, b) in permutations(diagonals):
        assert b in ends(world, a, "lane")
        drawn = world.change(links=(*world.links, Link.between(*first, "lane")))
        assert b not in ends(drawn, a, "lane")
        assert a not in ends(drawn, b, "lane")


def test_crossing_lanes_that_are_stored_already_can_be_sailed():
    t = late("tripoli")
    lanes = (
        Link.between("haven-strait", "cairo", "lane"),
        Link.between("tripoli", "istanbul", "lane"),
    )
    t.state.world = t.world.change(links=(*t.world.links, *lanes))
    t.state = season2.load(season2.dump(t.state))
    assert not season2.broken_invariants(t.state)
    assert t.can("drive", place="istanbul")


def test_a_game_stored_at_the_choice_of_a_crossing_lane_goes_on():
    t = late("tripoli", hand="expeditionary-voyage").do("expeditionary-voyage")
    lanes = (*t.world.links, Link.between("haven-strait", "cairo", "lane"))
    t.state = season2.load(season2.dump(t.state), t.world.change(links=lanes))
    assert t.asking == "no-choice-left"
    assert t.do("carry-on").asking == "actions"


def test_the_water_east_of_africa_is_unexplored_until_door_65():
    assert "new-mumbai" not in ends(campaign(opened=REGIONS).world, "dar-es-salaam", "lane")


def test_default_no_link_is_drawn_from_off_the_grid():
    t = table("los-angeles", cubes=2, opened="package-1 door-k")
    assert not t.can("supply-line")
    assert not t.can("sea-lane")


def test_default_a_pair_can_have_both_a_line_and_a_lane():
    assert late("new-york", cubes=2).can("supply-line", place="washington")


def test_default_the_east_pacific_havens_lane_appears_with_lima():
    assert campaign(opened="door-60").world.neighbours("haven-east-pacific") == ()
    world = campaign(opened="door-60 package-5").world
    assert world.neighbours("haven-east-pacific") == ("lima",)
    assert not {"lima", "haven-east-pacific"} & set(world.grid)


def test_default_cube_prices_stack_down_to_nothing():
    t = late("chicago", "denver", grid="denver", stickers="foreman",
             stuck={"city:denver:1": "logistics-expert"})  # fmt: skip
    assert t.can("supply-line")
    t = late("chicago", stickers="foreman exhausted", cubes=3)
    assert t.do("supply-line").me.cubes == 1
