"""Quarantines, Hinterlands and Emergency Events."""

from fractions import Fraction

from rules import classic
from rules.classic.catalogue import PLACES
from rules.classic.modules.hinterlands import HOUSE_LINKS
from rules.kernel.prompts import Answer
from tests.rules.classic.positions import names, seat, table
from tests.rules.classic.test_base_game import started

SEVEN = "paris london essen milan madrid lagos lima"


def quarantined(place, *args, modules="", **position):
    return table(*args, modules=f"quarantines {modules}", pieces={"quarantine": place}, **position)


def test_a_marker_wards_off_two_infections_of_any_size():
    t = table("lima", modules="quarantines").do("impose-quarantine")
    assert not t.can("impose-quarantine")
    t.end_turn(draw="epidemic paris", infect="lima")
    assert (t.cubes, t.view().pieces["weak-quarantine"]) == ({}, ("lima",))
    assert (t.reveal("lima").cubes, list(t.view().pieces)) == ({}, ["station"])


def test_the_fifth_marker_moves_another_and_is_at_full_strength():
    pieces = {"quarantine": "lima paris cairo", "weak_quarantine": "tokyo"}
    t = table(modules="quarantines", pieces=pieces).do("impose-quarantine").choose(place="tokyo")
    assert (t.placed("quarantine")[-1], t.placed("weak-quarantine")) == ("atlanta", ())


def test_a_marker_stops_an_outbreak_and_is_spared_by_the_specialist():
    assert quarantined("lima", cubes="lima:3").end_turn(infect="lima").outbreaks == 0
    t = quarantined("lima", "lima", role="quarantine-specialist").end_turn(infect="lima")
    assert t.placed("quarantine") == ("lima",)


def test_a_marker_turns_once_for_a_whole_chain_or_for_two_colours():
    t = quarantined("istanbul", cubes="algiers:3 cairo:3").end_turn(infect="algiers")
    assert (t.outbreaks, t.on("istanbul"), t.placed("weak-quarantine")) == (2, {}, ("istanbul",))
    t = quarantined("lima", modules="mutation", cubes="lima:1:purple").end_turn(infect="lima")
    assert (t.on("lima"), t.placed("weak-quarantine")) == ({"purple": 1}, ("lima",))
    t = quarantined("lima", modules="emergency-events", cubes="lima:1:red lima:1:blue")
    t.end_turn(draw="disease-zones-expand paris")
    assert (t.on("lima"), t.placed("weak-quarantine")) == ({"red": 1, "blue": 1}, ("lima",))


def hinterlands(*args, modules="", **position):
    return table(*args, modules=f"hinterlands {modules}", **position)


def test_hinterlands_set_up_and_the_house_links():
    view = classic.view(started(modules=("hinterlands",)))
    assert (len(view.places), len(view.links), view.cubes["hinterlands-red"]) == (
        52,
        111,
        {"red": 1},
    )
    colours = [PLACES[city].colour for city in HOUSE_LINKS]
    assert [colours.count(colour) for colour in ("blue", "yellow", "black", "red")] == [4, 4, 5, 5]
    assert [note.code for note in view.notes] == ["house-links"]


def test_owners_set_their_own_links():
    t = hinterlands(
        "hinterlands-red", hinterlands_links=("paris", "lima", "cairo", "osaka", "sydney")
    )
    assert (t.offered("drive", "place"), t.view().notes) == ({"osaka", "sydney"}, ())
    assert [fact.code for fact in classic.cautions(t.settings)] == ["odd-hinterlands"]


def test_reaching_the_hinterlands_and_building_there():
    t = hinterlands("chicago", "chicago government-grant")
    assert t.can("drive", place="hinterlands-blue")
    assert not t.do("charter-flight", place="hinterlands-red").can("build-station")
    assert t.do("government-grant").choose(place="hinterlands-red").can("shuttle-flight")
    assert hinterlands("hinterlands-red", role="operations-expert").can("build-station")


def test_any_card_of_its_colour_is_shared_in_a_hinterlands_space():
    t = hinterlands(
        "hinterlands-red", "tokyo paris", others=[seat("hinterlands-red", "osaka lima")]
    )
    assert names(t.offered("share-knowledge", "card")) == ["osaka", "tokyo"]


def test_the_die_comes_first_and_a_space_breaks_out_like_a_city():
    t = hinterlands(cubes="hinterlands-yellow:3").end_turn()
    assert t.prompt.outcomes()["yellow"] == Fraction(1, 6)
    assert sorted(t.reveal("yellow").cubes) == [
        "bogota",
        "buenos-aires",
        "hinterlands-yellow",
        "lima",
        "sao-paulo",
    ]
    assert hinterlands(cubes="lima:3").end_turn(infect="blank-1 lima").on("hinterlands-yellow") == {
        "yellow": 1
    }
    assert hinterlands(eradicated="red").end_turn(infect="red").cubes == {}


def test_hinterlands_cubes_hold_up_eradication():
    t = hinterlands(cubes="atlanta:1 hinterlands-blue:1", cured="blue")
    assert not t.do("treat").eradicated("blue")


def test_the_die_is_skipped_by_a_quiet_night_rolled_twice_in_a_failure_and_feeds_purple():
    assert hinterlands(hand="one-quiet-night").do("one-quiet-night").end_turn().turn.seat == 1
    t = hinterlands(modules="emergency-events").end_turn(draw="logistics-failure paris")
    first = t.prompt.key
    assert t.reveal("red lima cairo").asking == "roll"
    assert t.prompt.key != first
    t = hinterlands(modules="mutation", cubes="hinterlands-red:1:purple").end_turn(infect="red")
    assert t.on("hinterlands-red") == {"purple": 2, "red": 1}


def test_the_die_feeds_no_purple_but_the_mutations():
    for purple in ({"terrorist": seat()}, {"modules": "superbug quarantines"}):
        t = hinterlands(cubes="hinterlands-red:1:purple", **purple).end_turn(infect="red")
        assert t.on("hinterlands-red") == {"purple": 1, "red": 1}


def test_an_event_can_come_between_the_die_and_the_first_card():
    t = hinterlands(hand="forecast", routine=False).end_turn().do("carry-on").reveal("red")
    assert (t.on("hinterlands-red"), t.infection_discard) == ({"red": 1}, ())
    assert t.can("forecast")


def emergency(card, *args, infect="", modules="", **position):
    t = table(*args, modules=f"emergency-events {modules}", **position)
    return t.end_turn(draw=f"{card} kolkata", infect=infect)


def test_each_pile_has_an_emergency():
    s = started(modules=("emergency-events",), epidemics=6)
    assert [pile.slots["emergency"] for pile in s.player_deck.piles] == [1] * 6


def test_an_emergency_comes_before_an_epidemic_or_a_mutation_and_two_are_ordered():
    for other in ("epidemic", "threatens"):
        t = table(modules="emergency-events mutation").end_turn(draw=f"{other} disease-hot-spot")
        assert t.reveal("lima").told("infected", cause="disease-hot-spot", place="lima")
    t = table(modules="emergency-events").end_turn(draw="patient-zero limited-options")
    assert (t.asking, t.prompt.seat) == ("which-first", 0)


def test_emergencies_are_not_events():
    assert not table(modules="emergency-events", discards="disease-hot-spot").can("store-event")


def test_cdc_planes_grounded():
    position = {
        "modules": "emergency-events",
        "lasting": "cdc-planes-grounded",
        "pieces": {"station": "atlanta lima"},
    }
    t = table(hand="atlanta paris airlift", role="operations-expert", **position)
    assert not any(map(t.can, ("direct-flight", "charter-flight", "shuttle-flight", "airlift")))
    assert t.refuses(Answer("shuttle-flight", place="lima")) == "ruled-out"
    assert t.can("operations-flight")
    assert table(role="dispatcher", **position).can("dispatch")


def test_a_continuing_emergency_ends_after_the_next_and_a_delayed_one_stays():
    t = emergency("sanitation-breakdown", lasting="cdc-planes-grounded widespread-panic")
    assert (t.lasting, t.rate_step) == (("widespread-panic",), 1)
    assert names(t.player_discard) == ["cdc-planes-grounded", "sanitation-breakdown"]


def test_limited_options_applies_at_once():
    others = [
        seat(hand=SEVEN),
        seat(hand="cairo delhi tokyo osaka seoul miami bogota", role="archivist"),
    ]
    t = emergency("limited-options", others=others)
    assert t.prompt.seat == 1
    assert (t.do("discard").asking, [s.hand_limit for s in t.view().seats]) == (
        "infection",
        [6, 6, 7],
    )


def test_under_limited_options_players_play_their_events_in_any_order():
    others = [seat(hand="cairo delhi tokyo osaka seoul miami government-grant")]
    t = emergency("limited-options", hand=SEVEN, others=others)
    assert (t.prompt.seat, len(t.hand(0)), len(t.hand(1))) == (0, 8, 7)
    t.do("government-grant").choose(place="lima").do("discard").do("discard")
    assert (t.asking, len(t.hand(0)), len(t.hand(1))) == ("infection", 6, 6)


def test_an_event_can_come_between_patient_zeros_cube_and_the_infections():
    t = emergency("patient-zero", hand="one-quiet-night", infect="tokyo", routine=False)
    assert t.do("carry-on").on("tokyo") == {"red": 1}
    assert t.do("one-quiet-night").turn.seat == 1
    assert t.cubes == {"tokyo": {"red": 1}}


def test_patient_zero_infects_every_turn_even_if_eradicated_until_the_next_emergency():
    t = emergency("patient-zero", hand="one-quiet-night", infect="tokyo", eradicated="red")
    t.do("carry-on").reveal("lima paris")
    assert (t.on("tokyo"), "infection:tokyo" in t.infection_discard) == ({"red": 1}, False)
    t.do("one-quiet-night").end_turn()
    assert (t.on("tokyo"), t.eradicated("red")) == ({"red": 2}, True)
    t.end_turn(draw="sanitation-breakdown paris")
    assert (t.on("tokyo"), t.infection_discard[-1]) == ({"red": 2}, "infection:tokyo")


def test_time_runs_out():
    t = emergency("time-runs-out", infect="epidemic lima lima paris")
    assert (t.hand(), t.rate_step, t.turn.seat) == (["kolkata"], 1, 1)
    assert t.end_turn(draw="lima lagos cairo").hand(1) == ["cairo", "lagos", "lima"]
    t = table(modules="emergency-events", lasting="time-runs-out", deck="lima paris")
    assert t.end_turn(draw="").result.ending == "out-of-cards"


def test_containment_failure_doubles_the_first_outbreak_of_a_chain():
    t = emergency("containment-failure", cubes="osaka:3 taipei:2", infect="osaka")
    assert t.spread("red") == {
        "osaka": 3,
        "tokyo": 2,
        "taipei": 3,
        "shanghai": 1,
        "hong-kong": 1,
        "manila": 1,
    }
    assert (t.outbreaks, t.lasting) == (2, ())


def test_widespread_panic_adds_to_the_slippery_slope():
    t = emergency(
        "widespread-panic",
        cubes="osaka:3 santiago:3",
        infect="osaka",
        strain="red",
        lasting="slippery-slope",
    )
    assert (t.outbreaks, t.reveal("santiago").outbreaks) == (3, 4)


def test_disease_hot_spot():
    t = emergency("disease-hot-spot", cubes="santiago:1", infect="santiago")
    assert (t.spread("yellow"), t.infection_discard, t.rate_step) == (
        {"santiago": 3, "lima": 1},
        ("infection:santiago",),
        0,
    )
    assert emergency("disease-hot-spot", eradicated="red", infect="tokyo").cubes == {}


def test_disease_zones_expand():
    t = emergency(
        "disease-zones-expand",
        modules="mutation",
        cubes="paris:1 paris:1:black paris:1:purple santiago:3:red",
    )
    assert (t.on("paris"), t.spread("red")) == (
        {"blue": 1, "black": 2, "purple": 1},
        {"santiago": 3, "lima": 1},
    )


def test_logistics_failure_has_two_phases_and_a_quiet_night_cancels_one():
    t = emergency("logistics-failure", infect="lima paris cairo tokyo")
    assert t.end_turn(infect="lagos essen").turn.seat == 0
    t = table(hand="one-quiet-night", modules="emergency-events").do("one-quiet-night")
    assert t.end_turn(draw="logistics-failure paris", infect="lima paris").turn.seat == 1


def test_sanitation_breakdown_stops_at_the_end_of_the_track():
    assert emergency("sanitation-breakdown", rate_step=6).rate_step == 6
