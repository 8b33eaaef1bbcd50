"""Every search box, the companions and the labs."""

import pytest

from rules import season2
from tests.rules.season2.legacy.stages import labels, late, linked
from tests.rules.season2.positions import names, seat, table

MEN = "hollow-men"
COMPANIONS = {
    "logistics-expert": "denver",
    "scout-companion": "mexico-city",
    "herbalist": "lima",
    "engineer": "paris",
    "messenger": "frankfurt",
    "operative": "st-petersburg",
    "technician": "kinshasa",
    "containment-specialist": "antananarivo",
    "vector-control-technician": "delhi",
    "builder": "jakarta",
    "structural-engineer": "hong-kong",
    "local-resistance": "osaka",
    "spies": "tokyo",
    "informant": "utopia",
}


def search(city, box="land", hand="", **position):
    position = {"stockpile": 10} | position
    return late(city, f"{city} {hand}", **position).do("search", pick=f"{box}-box")


def doors(t):
    return labels([fact.params["sealed"] for fact in t.told("opened")], "door")


def test_search_chicago():
    t = search("chicago")
    assert t.offered("choose", "count") == {1, 2}
    assert (t.choose(count=2).supplies, t.stockpile) == ({"chicago": 2}, 8)


def test_search_atlanta_takes_any_infection_discard_even_a_gather_card():
    t = search("atlanta", infection_discards="lagos gather")
    assert names(t.offered("choose", "card")) == ["gather", "lagos"]
    assert names(t.choose(card="gather").game_end_area) == ["gather"]


def test_search_los_angeles_land():
    assert search("los-angeles").stockpile == 14


def test_default_a_short_reserve_gives_what_there_is():
    assert search("los-angeles", stockpile=50).stockpile == 51


@pytest.mark.parametrize(("city", "box"), [("san-francisco", "land"), ("buenos-aires", "sea")])
def test_search_brings_three_reserve_cubes(city, box):
    t = search(city, box)
    assert (t.supplies, t.stockpile) == ({city: 3}, 10)


@pytest.mark.parametrize(
    ("city", "door"),
    [
        *((city, "60") for city in ("los-angeles", "san-francisco", "lima")),
        *((city, "65") for city in ("dar-es-salaam", "antananarivo", "new-mumbai")),
    ],
)
def test_search_at_sea_finds_a_haven_or_gives_an_action(city, door):
    t = search(city, "sea")
    assert (doors(t), t.actions) == ({door}, 3)
    assert search(city, "sea", also=f"door-{door}").actions == 4


@pytest.mark.parametrize(
    ("city", "lab", "door"),
    [("buenos-aires", "opal-lab", "18"), ("johannesburg", "jade-lab", "46")],
)
def test_search_finds_a_lab(city, lab, door):
    t = search(city)
    assert lab in t.world.rules
    assert doors(t) == {door, "20", "61", "30", "13"}


@pytest.mark.parametrize("city", ["bogota", "riyadh"])
def test_search_takes_a_discard_but_no_epidemic(city):
    t = search(city, discards="airlift epidemic lagos")
    assert names(t.offered("choose", "take")) == ["airlift", "lagos"]
    assert t.choose(take="airlift").hand() == ["airlift", city]


def test_search_santiago():
    t = table("santiago", "santiago", opened="package-5", grid="santiago").do("search")
    assert (doors(t), t.world.listed("infested")) == ({"50", "F", "14"}, ("santiago",))


@pytest.mark.parametrize("city", ["moscow", "khartoum"])
def test_search_may_give_a_card(city):
    t = search(city, hand="airlift")
    assert t.can("decline")
    assert t.choose(card="airlift", seat=1).hand(1) == ["airlift"]


@pytest.mark.parametrize(
    ("city", "box", "kind", "to"),
    [
        ("st-petersburg", "sea", "lane", "london"),
        ("seoul", "land", "lane", "osaka"),
        ("dar-es-salaam", "land", "line", "johannesburg"),
    ],
)
def test_search_draws_a_free_link_to_a_city_whatever_the_scars(city, box, kind, to):
    t = search(city, box, stickers="exhausted disoriented")
    assert not any(place.startswith("haven") for place in t.offered("choose", "place"))
    assert linked(t.choose(place=to), city, to, kind)


def test_default_a_free_lane_needs_no_sticker_k_and_is_lost_without_a_target():
    t = table("st-petersburg", "st-petersburg", opened="package-4 door-l", grid="st-petersburg")
    assert t.do("search", pick="sea-box").can("choose", place="london")
    t = table("seoul", "seoul", opened="door-56 door-l", grid="seoul")
    t.state.world = t.world.change(population={"seoul": 1} | table().world.population)
    assert t.do("search").asking == "actions"


@pytest.mark.parametrize(("city", "actions"), [("baghdad", 5), ("new-mumbai", 4), ("shanghai", 3)])
def test_search_gives_actions(city, actions):
    assert search(city).actions == actions


def test_search_tehran():
    t = search("tehran", pieces={MEN: "lagos lagos haven-north"})
    t.choose(place="lagos").choose(place="haven-north")
    assert (t.pieces[MEN], t.asking) == (("lagos",), "actions")


@pytest.mark.parametrize(("companion", "city"), COMPANIONS.items())
def test_search_finds_a_companion(companion, city):
    assert search(city, also="package-8").world.stuck == {f"city:{city}:1": companion}


def holding(companion, at="lagos", hand="", grid="", **position):
    city = COMPANIONS[companion]
    stuck = {f"city:{city}:1": companion}
    return late(at, f"{city} {hand}", grid=f"{city} {grid}", stuck=stuck, **position)


def test_a_companion_serves_only_whoever_holds_it():
    t = late("lagos", cubes=1, others=[seat(hand="kinshasa")],
             stuck={"city:kinshasa:1": "technician"})  # fmt: skip
    assert not t.can("build-tower")


def test_logistics_expert():
    assert holding("logistics-expert", cubes=2).do("supply-line").me.cubes == 1


def test_technician():
    assert holding("technician", cubes=2).do("build-tower").me.cubes == 1


def test_engineer_can_be_among_the_cards_paid():
    t = holding("engineer", "london", "london london london").do("build-centre")
    assert (t.hand(), t.count("centre", "london")) == ([], 1)


def test_structural_engineer():
    t = holding("structural-engineer", hand="london").do("structural-engineer", card="london")
    assert (t.hand(), t.count("shelter", "lagos"), t.actions) == (["hong-kong"], 1, 3)


def test_operative():
    assert holding("operative", "shanghai", "shanghai", actions=0).do("search").actions == 0


def test_vector_control_technician_does_not_stop_plague():
    position = {"at": "kinshasa", "begin": True}
    assert holding("vector-control-technician", **position).asking == "actions"
    t = holding("vector-control-technician", plague={"kinshasa": 1}, **position)
    assert t.asking == "scratch"


def test_messenger():
    t = holding("messenger", supplies={"sao-paulo": 3, "cairo": 1})
    assert t.offered("messenger", "place") == {"sao-paulo"}
    t.do("messenger", count=2).do("messenger", count=1)
    assert (t.supplies, t.actions) == ({"lagos": 3, "cairo": 1}, 4)


def test_scout_companion():
    t = holding("scout-companion", discards="lagos london")
    assert names(t.offered("scout-companion", "take")) == ["lagos"]
    assert (t.do("scout-companion").hand(), t.actions) == (["lagos"], 3)


def test_spies_count_as_two_different_red_cards_in_a_recon():
    assert holding("spies", "haven-coral-sea", also="door-59").can("recon")
    three = "jakarta manila seoul"
    t = holding("spies", "shanghai", three, three, month="november", read_up=True)
    assert t.can("the-plan", pick="red")
    assert not t.can("build-centre")


def test_herbalist():
    t = holding("herbalist", plague={"lagos": 2}).do("herbalist")
    assert (t.plague, names(t.player_discard), t.actions) == ({"lagos": 1}, ["lima"], 4)


def test_containment_specialist():
    t = holding("containment-specialist", plague={"cairo": 3}).do("containment-specialist")
    assert (t.choose(place="cairo").plague, t.incidents) == ({}, 3)


def test_builder():
    t = holding("builder").do("builder")
    assert t.offered("choose", "place") == set(t.world.grid_cities)
    assert (t.choose(place="cairo").pieces["shelter"], t.asking) == (("cairo",), "actions")


def test_local_resistance():
    t = holding("local-resistance", pieces={MEN: "cairo cairo"}).do("local-resistance")
    assert (t.choose(place="cairo").pieces[MEN], t.asking) == (("cairo",), "actions")


def test_informant():
    t = holding("informant", also="package-8", infection_discards="lagos " + "utopia " * 5)
    t.do("informant").choose().choose().choose().choose()
    assert (names(t.game_end_area), t.asking) == (["utopia"] * 4, "actions")
    assert "city:utopia:1" in t.player_discard


@pytest.mark.parametrize(("place", "cubes"), [("haven-north", 2), ("cairo", 2), ("lagos", 1)])
def test_opal_lab(place, cubes):
    t = late(place, rules="opal-lab", pieces={"centre": "cairo"})
    assert t.do("make-supplies").me.cubes == cubes


def test_jade_lab():
    t = late(rules="jade-lab", supplies={"lagos": 3}).end_turn("cairo epidemic", "lagos")
    assert t.supplies == {"lagos": 2}


def topaz(**position):
    return late(rules="topaz-lab", others=[seat(hand="lagos sao-paulo london")], **position)


def test_topaz_lab_takes_one_card_of_the_colour_from_anyone():
    t = topaz(supplies={"lagos": 1}).end_turn("cairo cairo", "lagos")
    assert names(t.offered("discard", "card")) == ["lagos", "sao-paulo"]
    assert (t.do("discard", by=1).supplies, t.asking) == ({"lagos": 1}, "infection")


def test_topaz_lab_cannot_stop_plague():
    assert topaz().end_turn("cairo cairo", "lagos").plague == {"lagos": 1}


def test_default_topaz_saves_one_cube_in_an_epidemic():
    t = topaz(supplies={"lagos": 3}).end_turn("cairo epidemic", "lagos").do("discard")
    assert (t.supplies, t.asking) == ({"lagos": 1}, "infection")


@pytest.mark.parametrize(("stockpile", "labs"), [(2, 0), (3, 0), (4, 1), (6, 1), (7, 2)])
def test_portable_labs_are_used_in_full_or_not_at_all(stockpile, labs):
    t = late(hand="portable-lab portable-lab", stockpile=stockpile)
    offered = (len(a.cards) for a in season2.ask(t.state).answers if a.verb == "portable-lab")
    assert max(offered, default=0) == labs


def test_portable_antiviral_lab():
    t = late(hand="portable-lab").do("portable-lab")
    assert (t.me.cubes, t.actions, names(t.player_discard)) == (4, 3, ["portable-lab"])


def test_search_moscow_gives_only_to_a_player_who_agrees():
    t = late("moscow", "moscow", routine=False).do("search").do("carry-on").choose(seat=1)
    assert (t.asking, t.prompt.seat) == ("consent", 1)
    assert t.do("refuse").do("decline").hand(1) == []
