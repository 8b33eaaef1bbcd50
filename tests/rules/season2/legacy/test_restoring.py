"""The shop says so when an objective needs a forsaken city back."""

import pytest

from rules.season2 import GameResult
from rules.season2.catalogue import Link
from rules.season2.spending import Spend
from tests.rules.season2.positions import campaign

SOUTH = "card-12-01 card-12-03 card-12-04"


def shop(month, cards, forsaken, units=4, opened="", **world):
    population = dict.fromkeys(forsaken.split(), 0)
    opened = f"door-a {cards} {opened}"
    t = campaign(month=month, read_up=True, opened=opened, population=population, **world)
    return t.play(Spend(units))


def said(t):
    told = (remedy.text.params for remedy in t.view().shop.remedies)
    return {each["term"]: " ".join(each["places"]) for each in told}


@pytest.mark.parametrize(
    ("month", "cards", "forsaken", "expected"),
    [
        ("january", "card-01-05", "washington cairo", {"recon-north-america": "washington"}),
        ("january", "card-01-05", "cairo", {}),
        ("january", "card-01-05 package-1", "washington", {}),
        ("march", "", "london cairo lagos", {}),
        ("march", "", "london cairo lagos sao-paulo", {"recon-a-region": "cairo"}),
        (
            "august",
            "",
            "istanbul tripoli cairo moscow antananarivo",
            {"recon-a-region": "cairo", "triangulate": "cairo"},
        ),
        ("september", "card-09-03 card-09-04", "kolkata", {"recon-east-asia": "kolkata"}),
        ("november", "card-11-04", "shanghai johannesburg", {"the-plan": "shanghai"}),
        ("december", SOUTH, "johannesburg shanghai", {"deliver-the-sample": "johannesburg"}),
        ("december", SOUTH, "utopia", {"deliver-the-sample": "utopia"}),
    ],
)
def test_it_names_the_cities_that_an_open_objective_needs(month, cards, forsaken, expected):
    assert said(shop(month, cards, forsaken)) == expected


def test_a_permanent_centre_serves_in_a_forsaken_city():
    t = shop("december", SOUTH, "johannesburg", lists={"permanent-centre": ("johannesburg",)})
    assert said(t) == {}


def test_a_link_cannot_be_drawn_from_a_forsaken_city():
    forsaken = "chicago new-york washington jacksonville"
    assert said(shop("march", "card-03-04", f"{forsaken} sao-paulo london cairo lagos")).keys() == {
        "recon-a-region",
        "three-centres",
        "connect-two",
        "two-searches",
    }
    drawn = {"links": (Link.between("chicago", "denver", "line"),), "grid": "denver"}
    assert said(shop("march", "", forsaken, **drawn)) == {}


def test_applying_without_the_remedy_has_to_be_confirmed_and_buying_it_ends_the_warning():
    t = shop("january", "card-01-05", "washington", units=2)
    t.do("population", place="london").do("population", place="london")
    assert t.warning("commit") == "stays-impossible"
    t.do("put-back").do("put-back").do("population", place="washington")
    assert (said(t), t.view().warnings) == ({}, {})


def test_nothing_is_said_if_it_cannot_be_bought_or_the_year_is_over():
    assert said(shop("january", "card-01-05", "washington", units=1)) == {}
    for attempt, warned in ((1, True), (2, False)):
        t = shop("december", SOUTH, "johannesburg", attempt=attempt)
        t.state.result, t.state.month = GameResult(won=False), "december"
        assert bool(said(t)) == warned
