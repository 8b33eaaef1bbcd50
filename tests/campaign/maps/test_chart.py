import re
from typing import get_args
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from campaign.maps import Pawn, Piece, Scene, Spot, render, symbol, symbols
from campaign.maps.chart import layout_of
from campaign.maps.layout import CORE, CUBE, Stance
from campaign.maps.scene import Colour, Shape
from tests.campaign.maps.checks import aground, overlaps
from tests.campaign.maps.scenes import LONG_NAMES, NAMES, changed, in_play, start


@pytest.mark.parametrize("names", [NAMES, LONG_NAMES])
def test_nothing_overlaps_at_the_start(names):
    assert not overlaps(in_play(start(names)))


def test_unlisted_places_on_one_spot_are_parted():
    assert not overlaps(Scene(tuple(Spot(name, name, 10, 10, "red") for name in "abc")))


def test_the_first_lanes_stay_on_water():
    lanes = layout_of(start()).lanes
    assert len(lanes) == 16
    assert not [ends for ends, lane in lanes.items() if aground(lane)]


@pytest.mark.parametrize("paper", [False, True])
def test_text_stays_text(paper):
    text = '<b>"&'
    scene = changed(
        replace(start(), title=text), "haven-north", name=text, description=text, lit=True,
        price=text, pawns=(Pawn(0, "<", text),), pieces=(Piece("house", label=text),),
    )  # fmt: skip
    svg = render(scene, paper=paper)
    assert "<b>" not in svg
    assert text in ElementTree.fromstring(svg).itertext()


def test_places_are_buttons_without_inline_styles():
    html = render(changed(start(), "cairo", lit=True))
    page = ElementTree.fromstring(html)
    assert len(page.findall(".//*[@data-place][@role='button']")) == 12
    assert [g.get("data-place") for g in page.findall(".//*[@data-lit]")] == ["cairo"]
    assert "style" not in html


def test_a_screen_reader_gets_the_board_as_a_table():
    scene = changed(start(), "cairo", description="Cairo, 2 cubes", lit=True, price="1 card")
    scene = changed(scene, "lagos", pieces=(Piece("house", label="Centre"),), risk="40%")
    page = ElementTree.fromstring(render(scene))
    rows = {row[0].text: [cell.text for cell in row[1:]] for row in page.iterfind(".//tbody/tr")}
    assert len(rows) == 12
    assert rows["Cairo"] == ["2 cubes, can be chosen, 1 card", "Istanbul, Tripoli"]
    assert rows["Lagos"] == ["Centre, 40%", "Doldrums, São Paulo"]
    assert rows["London"] == [None, "Northlight"]
    button = page.find(".//*[@data-place='cairo']")
    assert button.get("aria-label") == "Cairo, 2 cubes, can be chosen, 1 card"
    assert "<table" not in render(scene, paper=True)


def test_empty_places_show_only_during_a_game():
    assert "m-none" not in render(start())
    assert render(changed(start(), "cairo", pieces=(Piece("cube", 2),))).count("m-none") == 11


def test_paper_needs_nothing_else():
    svg = render(in_play(start()), paper=True)
    assert not [word for word in ("var(", "href", "calc(") if word in svg]


def test_in_greyscale_everything_has_a_shape_of_its_own():
    drawn = [
        symbols.place(colour, 3) for colour in ("blue", "yellow", "black", "red", "purple", "")
    ]
    drawn += [symbols.piece(Piece(shape, 1)) for shape in get_args(Shape)]
    drawn += [
        symbols.disease(colour, n) for colour in get_args(Colour) if colour for n in (1, 2, 3)
    ]
    drawn += [symbols.pawn(Pawn(0, "A", hostile=hostile)) for hostile in (False, True)]
    drawn.append(symbols.wild("blue"))
    assert len({tuple(re.findall(r' d="([^"]+)"', svg)) for svg in drawn}) == len(drawn)


def test_an_unknown_symbol_is_refused():
    with pytest.raises(ValueError, match="teapot"):
        symbol("teapot")


@pytest.mark.parametrize("side", [1, -1])
def test_between_games_a_name_closes_the_gap_that_supplies_would_fill(side):
    def box(near, far):
        left, right = sorted((near * side, far * side))
        return left, -6, right, 6

    beyond = Stance(cube=box(11, 11 + CUBE), tray=CORE, label=box(12 + CUBE, 60 + CUBE))
    assert beyond.label_alone == box(12, 60)
    opposite = beyond._replace(label=box(-12, -60))
    assert opposite.label_alone == opposite.label
