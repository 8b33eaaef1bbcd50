"""No text that a group can read names something that it has not opened."""

import pytest

from rules.season2.calendar import YEAR
from rules.season2.catalogue import CONTENTS, PLACES
from rules.season2.hooks import FEATURES
from rules.season2.legacy.searches import LabFind
from tests.rules.season2.legacy.late_play import spoilers, texts_of
from tests.rules.season2.legacy.stages import month_start
from tests.rules.season2.positions import campaign

EAST = "package-2 package-7 door-m door-52 package-3"
# The least that a campaign has opened when it comes to each thing that it earns for itself.
EARLIEST = [
    "",
    *(f"package-{number}" for number in (1, 2, 4, 5, 7)),
    *("package-1 door-60", "package-5 door-60 package-6"),
    *("package-7 door-65 door-11", "package-2 door-65 door-11"),
    *("door-a", "package-5 door-50", "package-5 door-18 door-20", "package-7 door-46 door-20"),
    *("package-7 door-35", "package-2 package-7 door-m door-43 door-52"),
    *(EAST, f"{EAST} door-59", f"{EAST} door-59 door-19"),
    *(f"{EAST} package-8", f"{EAST} package-8 door-22"),
]


def _leaks(world):
    found = {term: spoilers(world, texts_of([term])) for term in world.known}
    return {term: names for term, names in found.items() if names}


def test_the_check_notices_a_sealed_name():
    text = "A tower in Tehran lets you inoculate a Hollow Man."
    assert spoilers(campaign().world, [text]) == ["Hollow Man", "Inoculate", "Tehran", "tower"]


@pytest.mark.parametrize("opened", EARLIEST)
def test_what_is_earned_names_nothing_sealed(opened):
    assert _leaks(campaign(opened=opened).world) == {}


@pytest.mark.parametrize("month", YEAR)
def test_a_campaign_that_earns_nothing_reads_nothing_sealed(month):
    assert _leaks(campaign(month=month, read_up=True).world) == {}
    assert _leaks(month_start(month).world) == {}


def test_the_final_score_names_nothing_sealed():
    assert _leaks(campaign(opened="card-12-08").world) == {}


@pytest.mark.parametrize("city", [place.id for place in PLACES.values() if place.foil])
def test_a_search_result_names_nothing_sealed(city):
    door = next(each for each in CONTENTS.values() if each.region == PLACES[city].region)
    package = next(each for each in CONTENTS.values() if door.id in (each.id, *each.opens)
                   and each.kind == "package")  # fmt: skip
    earlier = EAST if package.label in "38" else ""
    opens = "door-50" if city == "santiago" else ""
    world = campaign(opened=f"{earlier} {package.id} door-l {opens}").world
    for found in PLACES[city].foil:
        lab = [FEATURES[found].lab] if isinstance(FEATURES[found], LabFind) else []
        assert _leaks(world.discover(found, *lab)) == {}
