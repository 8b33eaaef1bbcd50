"""The worked examples of the rulebooks, and the faults that similar products shipped."""

from rules.kernel.facts import seen_by
from rules.kernel.prompts import Answer
from tests.rules.classic.positions import names, seat, table


def test_kathrins_first_turn():
    t = table(cubes="san-francisco:3")
    t.do("drive", place="chicago").do("drive", place="san-francisco").do("treat").do("treat")
    assert (t.on("san-francisco"), t.actions) == ({"blue": 1}, 0)
    assert not t.can("treat")


def test_sydney_and_los_angeles_are_linked():
    assert "los-angeles" in table("sydney").offered("drive", "place")


def test_the_moscow_card_passes_either_way_in_moscow():
    t = table("moscow", "moscow paris", others=[seat("moscow")])
    assert names(t.offered("share-knowledge", "card")) == ["moscow"]
    assert t.do("share-knowledge", pick="give").hand(1) == ["moscow"]
    assert t.do("share-knowledge", pick="take").hand() == ["moscow", "paris"]


def test_annas_turn_with_the_algiers_cairo_chain():
    t = table(
        "manila",
        "manila delhi tehran moscow",
        "scientist",
        others=[seat("chennai", "chennai", "operations-expert")],
        cubes="manila:3 paris:1 algiers:3 cairo:3",
        cured="red",
        pieces={"station": "atlanta chennai"},
        rate_step=3,
    )
    assert t.do("treat").cures == {"red": "eradicated"}
    t.do("charter-flight", place="chennai").do("share-knowledge", pick="take").do("discover-cure")
    assert (t.cures["black"], t.actions, t.hand()) == ("cured", 0, [])
    t.end_turn(infect="seoul paris algiers")
    assert (t.on("seoul"), t.on("paris"), t.outbreaks) == ({}, {"blue": 2, "black": 1}, 2)
    assert t.spread("black") == {"algiers": 3, "cairo": 3, "istanbul": 2} | dict.fromkeys(
        ["madrid", "paris", "baghdad", "riyadh", "khartoum"], 1
    )
    assert (t.turn.seat, t.actions) == (1, 4)


def test_the_hong_kong_chain():
    t = table(cubes="hong-kong:3 shanghai:3 tokyo:3 seoul:3").end_turn(infect="hong-kong")
    broke_out = [fact.params["place"] for fact in t.told("outbreak")]
    assert broke_out == ["hong-kong", "shanghai", "seoul", "tokyo"]
    once = ["manila", "ho-chi-minh-city", "bangkok", "kolkata", "osaka", "san-francisco"]
    assert t.spread("red") == (
        dict.fromkeys(broke_out, 3) | dict.fromkeys(once, 1) | {"taipei": 2, "beijing": 2}
    )


def test_an_airlift_waits_until_the_outbreak_is_over():
    t = table(hand="airlift", cubes="lagos:3", routine=False).end_turn().do("carry-on")
    assert t.refuses(Answer("airlift", by=0, card="event:airlift")) == "not-now"
    t.reveal("lagos")
    assert (t.outbreaks, t.asking, t.can("airlift")) == (1, "window", True)


def test_the_bio_terrorists_three_turns():
    t = table(
        "lima",
        others=[seat("lima"), seat("milan")],
        terrorist=seat("seoul", "cairo istanbul shanghai"),
        cubes="cairo:1:purple seoul:1:purple",
    ).end_turn(infect="miami bogota")
    t.do("infect-remotely", place="cairo").do("infect-locally").do("secret-drive", place="shanghai")
    assert (t.spread("purple"), t.actions) == ({"cairo": 2, "seoul": 2}, 0)

    t.do("end-turn").end_turn(draw="epidemic lagos", infect="beijing cairo miami")
    assert (t.on("beijing"), t.on("cairo")) == ({"red": 3}, {"purple": 3, "black": 1})
    t.facts.clear()
    t.do("secret-charter-flight", place="cairo")
    assert [(f.code, f.params["place"]) for f in seen_by(t.facts, 0)] == [("sighted", "shanghai")]
    t.do("infect-locally").do("secret-drive", place="istanbul")
    around = ["algiers", "istanbul", "baghdad", "riyadh", "khartoum"]
    assert t.spread("purple") == {"cairo": 1, "seoul": 2} | dict.fromkeys(around, 1)
    assert (t.outbreaks, t.view(0).seats[3].place) == (1, "")

    t.do("end-turn").do("drive", place="istanbul")
    assert (t.view(0).seats[3].place, len(t.told("spotted"))) == ("istanbul", 1)
    t.do("capture")
    assert (t.hand(3), t.infection_discard[-1]) == ([], "infection:istanbul")
    t.end_turn(infect="bogota beijing")
    assert {answer.verb for answer in t.prompt.answers} == {"draw-infection-card", "end-turn"}
    t.do("draw-infection-card").reveal("essen").do("escape").do("secret-drive", place="paris")
    assert (t.at(3), t.view().seats[3].sighting, t.view().seats[3].place) == ("paris", "essen", "")


def test_seven_cards_and_two_more_make_two_discards_and_one_infection_phase():
    t = table(hand="paris london essen milan madrid lagos lima").end_turn()
    t.do("discard").do("discard").reveal("cairo delhi")
    assert (len(t.hand()), len(t.told("infected")), t.turn.seat, t.actions) == (7, 2, 1, 4)


def test_a_third_players_event_costs_the_active_player_nothing():
    t = table(others=[seat(), seat(hand="government-grant")])
    t.do("drive").do("drive").do("government-grant", by=2)
    assert t.prompt.seat == 2
    t.choose(place="cairo")
    assert (t.prompt.seat, t.actions) == (0, 2)
    assert t.end_turn(infect="lagos lima").turn.seat == 1


def test_an_event_that_could_do_nothing_is_refused_and_kept():
    t = table(hand="resilient-population")
    event = Answer("resilient-population", by=0, card="event:resilient-population")
    assert (t.refuses(event), t.hand()) == ("not-possible", ["resilient-population"])


def test_two_epidemics_resolve_in_full_and_leave_the_second_city_on_top():
    t = table().end_turn(draw="epidemic epidemic", infect="lagos cairo")
    assert (t.hand(), t.rate_step, t.on("lagos"), t.on("cairo")) == (
        [],
        2,
        {"yellow": 3},
        {"black": 3},
    )
    assert list(t.prompt.outcomes()) == ["infection:cairo"]
    assert t.reveal("cairo").outbreaks == 1


def test_events_can_be_played_between_two_epidemics_but_not_before_the_first():
    t = table(hand="airlift", routine=False).end_turn(draw="epidemic epidemic", infect="lagos")
    assert (t.prompt.text.params, t.can("airlift")) == ({"term": "between-cards"}, True)


def test_the_last_outbreak_stops_a_chain():
    t = table(cubes="algiers:3 cairo:3", outbreaks=6).end_turn(infect="algiers")
    assert (t.result.ending, t.outbreaks, t.on("riyadh")) == ("too-many-outbreaks", 8, {})


def test_the_game_waits_for_resilient_population_inside_an_epidemic():
    t = table(hand="resilient-population airlift").end_turn(draw="epidemic lima", infect="lagos")
    assert (t.asking, t.prompt.routine, t.can("airlift")) == ("window", None, False)
    t.do("resilient-population").choose(card="lagos")
    assert "infection:lagos" in t.removed
    assert "infection:lagos" not in t.infection_deck.cards


def test_one_quiet_night_shows_a_badge_skips_one_phase_and_says_so():
    t = table(hand="one-quiet-night").do("one-quiet-night")
    assert t.view().lasting == ("one-quiet-night",)
    assert t.end_turn().turn.seat == 1
    assert t.told("infections-skipped", cause="one-quiet-night")
    assert (t.lasting, t.end_turn().asking) == ((), "infection")


def test_the_log_names_the_role_that_prevents_a_cube():
    t = table("lagos", role="quarantine-specialist").end_turn(infect="kinshasa")
    assert t.told("prevented", cause="quarantine-specialist", place="kinshasa")


def test_a_cure_clears_the_last_cubes_from_under_the_medic():
    t = table(
        hand="paris london essen milan madrid",
        others=[seat("paris", role="medic")],
        cubes="paris:2",
    )
    assert (t.do("discover-cure").cubes, t.cures) == ({}, {"blue": "eradicated"})
