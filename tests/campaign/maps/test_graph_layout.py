import math
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from campaign.maps import Piece, Route, Scene, Spot, render, symbol
from campaign.maps.arcs import heading
from campaign.maps.chart import layout_of
from campaign.maps.geometry import crosses
from campaign.maps.raster import poster
from tests.campaign.maps.checks import near_misses, overlaps
from tests.campaign.maps.classic import COLOURS, TEAM, board, late, lit, with_wilds
from tests.campaign.maps.scenes import changed


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("seed", range(3))
def test_nothing_overlaps_late_in_a_game(language, seed):
    plain = board(language)
    for scene in (late(plain, seed), late(with_wilds(plain, seed), seed)):
        assert not overlaps(scene)
        assert layout_of(scene).scale == 1


def test_every_city_can_show_a_price_at_once():
    scene = late(board("de"))
    assert not overlaps(lit(scene, *(spot.id for spot in scene.spots), price="1 Karte"))


def test_any_city_has_room_for_the_team_and_every_disease():
    scene = late(board("de"))
    diseases = (Piece("disease", 3 - i % 3, colour=colour) for i, colour in enumerate(COLOURS))
    pieces = (*diseases, Piece("house"), Piece("barrier"))
    for spot in scene.spots:
        assert not overlaps(changed(scene, spot.id, pieces=pieces, pawns=TEAM)), spot.id


def test_no_link_can_be_mistaken():
    layout = layout_of(board())
    assert len(layout.courses) == 93 + 3  # Three are drawn in two halves.
    assert not near_misses(board(), 24)
    for (ends, one), (others, other) in combinations(layout.courses.items(), 2):
        if shared := set(ends) & set(others):
            ways = [c if e[0] in shared else c[::-1] for e, c in ((ends, one), (others, other))]
            apart = math.remainder(heading(*ways[0][:2]) - heading(*ways[1][:2]), math.tau)
            assert abs(math.degrees(apart)) > 15, (ends, others)
        else:
            assert not any(crosses(*a, *b) for a in pairwise(one) for b in pairwise(other))


@pytest.mark.parametrize("seed", range(6))
def test_trails_to_any_cities_pass_through_no_other(seed):
    assert not near_misses(with_wilds(board(), seed), 14)  # A city's radius is 9.


def test_pacific_links_end_at_gates_that_act_as_the_far_city():
    page = ElementTree.fromstring(render(lit(board(), "sydney", price="1 card")))
    gates = sorted(
        (
            "west" if float(gate.get("transform")[10:].split()[0]) < 500 else "east",
            gate.get("data-place"),
            " ".join(gate.itertext()),
            "data-lit" in gate.attrib,
        )
        for gate in page.iterfind(".//*[@data-gate]")
    )
    assert gates == [
        ("east", "los-angeles", "Los Angeles", False),
        ("east", "san-francisco", "San Francisco", False),
        ("east", "san-francisco", "San Francisco", False),
        ("west", "manila", "Manila", False),
        ("west", "sydney", "Sydney 1 card", True),
        ("west", "tokyo", "Tokyo", False),
    ]
    assert "data-gate" not in page.find(".//*[@data-place='sydney']").attrib


@pytest.mark.parametrize("paper", [False, True])
def test_unlisted_places_wrap_too_and_their_names_stay_text(paper):
    spots = (Spot("a", "<b>&", 0, -150, "red"), Spot("b", "B", 20, 160, "blue"))
    svg = render(Scene(spots, (Route("a", "b", "link"),), path=("a", "b")), paper=paper)
    page = ElementTree.fromstring(svg)
    assert [sign[0].text for sign in page.iterfind(".//*[@class='m-onward']")] == ["B", "<b>&"]


def test_a_path_is_numbered_and_crosses_the_pacific_by_the_gates():
    path = ("osaka", "tokyo", "tokyo", "nowhere", "san-francisco")
    scene = replace(late(board()), path=path)
    page = ElementTree.fromstring(render(scene))
    numbers = {
        place.get("data-place"): tag.text
        for place in page.iterfind(".//*[@data-place]")
        for tag in place.iterfind(".//*[@class='m-stop']/text")
    }
    assert numbers == {"osaka": "1", "tokyo": "2, 3", "san-francisco": "4"}
    assert page.find(".//*[@class='m-journey']").get("d").count("M") == 3
    assert [li.text for li in page.iter("li")] == ["Osaka", "Tokyo", "Tokyo", "San Francisco"]
    assert not overlaps(scene)


def test_a_classic_game_shows_no_supplies_and_warns_only_of_three_cubes():
    scene = changed(board(), "lima", pawns=TEAM, pieces=(Piece("disease", 2, colour="red"),))
    html = render(changed(scene, "paris", pieces=(Piece("disease", 3, colour="blue"),)))
    assert "m-cube" not in html
    assert html.count("m-warning") == 1
    assert all(f"m-seat-{seat}" in html for seat in range(5))


def test_paper_needs_nothing_else():
    scene = late(with_wilds(board()))
    svg = render(scene, paper=True)
    assert not [word for word in ("var(", "href", "data-place") if word in svg]
    assert poster(scene) == svg


@pytest.mark.parametrize("shape", ["disease", "wild"])
def test_a_legend_on_paper_has_its_colour(shape):
    assert ".m-purple path" in symbol(shape, colour="purple", paper=True)
