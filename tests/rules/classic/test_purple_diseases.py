"""Mutation, the Bio-Terrorist and the Superbug."""

from rules.classic.catalogue import CARDS
from tests.rules.classic.positions import Table, names, seat, table
from tests.rules.classic.test_base_game import BLUES, kinds, started

MIXED = "paris lima cairo tokyo essen"
OTHER_THREE = "red black yellow"


def mutation(*args, **position):
    return table(*args, modules="mutation", **position)


def test_mutation_set_up():
    s = started(modules=("mutation",))
    assert (s.supply["purple"], names(s.infection_discard[9:])) == (
        12,
        ["mutation-1", "mutation-2"],
    )
    assert sum(CARDS[card].kind == "mutation" for card in s.player_deck.cards) == 3


def test_a_mutation_card_is_one_draw_and_brings_only_purple():
    t = mutation().end_turn(infect="mutation-card lima paris")
    assert (t.cubes, t.turn.seat) == ({"lima": {"purple": 1}, "paris": {"blue": 1}}, 1)
    t = mutation(eradicated="purple").end_turn(infect="mutation-card paris")
    assert (t.cubes, t.turn.seat) == ({"paris": {"blue": 1}}, 1)


def test_resilient_population_cannot_remove_a_mutation_card():
    assert not mutation(hand="resilient-population", infection_discards="mutation-card").can(
        "resilient-population"
    )


def test_the_three_mutation_events():
    t = mutation().end_turn(draw="threatens paris", infect="lima")
    assert (t.cubes, t.hand(), t.player_discard) == (
        {"lima": {"purple": 3}},
        ["paris"],
        ("mutation:threatens",),
    )
    t = mutation().end_turn(draw="spreads paris", infect="lima cairo tokyo")
    assert t.spread("purple") == {"lima": 1, "cairo": 1, "tokyo": 1}
    t = mutation(cubes="lima:2:purple cairo:1:purple").end_turn(draw="intensifies paris")
    assert t.spread("purple") == {"lima": 3, "cairo": 1}
    assert not mutation(eradicated="purple").end_turn(draw="threatens paris").prompt.bottom


def test_a_mutation_event_comes_before_an_epidemic_and_two_are_ordered():
    t = mutation().end_turn(draw="epidemic threatens", infect="lima cairo")
    assert t.cubes == {"lima": {"purple": 3}, "cairo": {"black": 3}}
    assert mutation().end_turn(draw="spreads intensifies").asking == "which-first"


def test_purple_grows_by_infection_cards_but_not_by_epidemics():
    t = mutation(cubes="lima:1:purple tokyo:1:purple", eradicated="red", infection_discards="tokyo")
    assert t.end_turn(draw="epidemic paris", infect="lima").on("lima") == {"purple": 1, "yellow": 3}
    assert t.reveal("tokyo").on("tokyo") == {"purple": 2}


def test_a_mutation_outbreak_leaves_three_cubes():
    t = mutation(cubes="santiago:3:purple").end_turn(infect="santiago")
    assert t.spread("purple") == {"santiago": 3, "lima": 1}


def test_the_purple_cure_needs_the_card_of_a_city_with_purple():
    assert mutation(hand=MIXED, cubes="lima:1:purple").can("discover-cure", pick="purple")
    assert not mutation(hand=MIXED, cubes="lagos:1:purple").can("discover-cure")
    t = mutation(hand=MIXED, role="scientist", cubes="lima:1:purple")
    assert [("lima" in names(a.cards), len(a.cards)) for a in t.answers("discover-cure")] == [
        (True, 4)
    ] * 4


def test_four_cures_win_once_no_purple_is_left():
    t = mutation(hand=BLUES, eradicated=OTHER_THREE, cubes="atlanta:1:purple").do(
        "discover-cure", pick="blue"
    )
    assert t.result is None
    assert t.do("treat").result.won
    t = mutation(hand=MIXED, eradicated=f"blue {OTHER_THREE}", cubes="lima:1:purple")
    assert t.do("discover-cure").result.won


def plotting(at="cairo", hand="", **position):
    """The Bio-Terrorist's first turn."""
    return table(terrorist=seat(at, hand), **position).end_turn(infect="sydney osaka")


def test_bio_terrorist_set_up():
    t = Table(started(4, modules=("bio-terrorist",)))
    assert [len(player.hand) for player in t.seats] == [3, 3, 3, 2]
    assert (kinds(t)["event"], kinds(t)["infection"], t.supply["purple"]) == (8, 2, 12)
    assert (t.prompt.seat, t.offered("choose", "seat")) == (None, {0, 1, 2})
    assert t.choose(seat=2).prompt.seat == 3
    assert (t.choose(place="lima").turn.seat, t.view(0, 1, 2).seats[3].place) == (2, "")


def test_the_terrorist_has_two_actions_and_a_drive_after_every_turn():
    t = plotting()
    for place in ("riyadh", "karachi", "delhi"):
        t.do("secret-drive", place=place)
    assert not t.can("secret-drive")
    assert t.do("end-turn").turn.seat == 1
    assert t.end_turn(infect="lima paris").turn.seat == 2


def test_secret_actions_are_once_a_turn_and_only_unseen():
    t = plotting(hand="cairo lima").do("infect-remotely", place="cairo")
    assert (t.can("infect-remotely"), t.can("infect-locally")) == (False, True)
    t = plotting("atlanta", "paris")
    assert not any(map(t.can, ("infect-locally", "infect-remotely", "sabotage")))
    assert t.do("secret-drive", place="chicago").can("infect-locally")


def test_sabotage():
    t = plotting(hand="delhi paris", pieces={"station": "atlanta cairo"})
    assert names(t.offered("sabotage", "card")) == ["delhi"]
    assert t.do("sabotage").placed("station") == ("atlanta",)


def test_the_terrorists_hand_limit_is_seven_and_emergencies_leave_it_alone():
    hand = "cairo lima paris essen milan delhi tokyo"
    t = plotting(
        hand=hand, modules="emergency-events", lasting="limited-options cdc-planes-grounded"
    )
    assert t.can("secret-direct-flight")
    assert t.can("secret-charter-flight")
    t.do("draw-infection-card").reveal("lagos").do("discard", card="lima")
    assert (t.asking, t.infection_discard[-1], t.on("lima")) == ("actions", "infection:lima", {})


def test_a_captive_who_draws_twice_gets_no_drive():
    t = table(terrorist=seat("atlanta")).do("capture").end_turn(infect="lima paris")
    t.do("draw-infection-card").reveal("cairo").do("draw-infection-card").reveal("delhi")
    assert [answer.verb for answer in t.prompt.answers] == ["end-turn"]


def test_a_purple_outbreak_returns_two_cubes_before_it_spreads():
    t = plotting("osaka", cubes="osaka:2:purple", supply={"purple": 1}).do("infect-locally")
    assert (t.spread("purple"), t.result) == ({"osaka": 1, "tokyo": 1, "taipei": 1}, None)


def test_the_terrorist_wins_a_lost_game_only_with_purple_on_the_map():
    for cubes, wins in ("lima:1:purple", True), ("", False):
        t = table(terrorist=seat("cairo"), cubes=cubes, deck="").end_turn(draw="")
        assert (t.result.won, t.result.hostile_won) == (False, wins)


def test_eradicating_purple_puts_the_terrorist_out():
    t = table(terrorist=seat("cairo", "lima"), cubes="atlanta:1:purple", cured="purple").do("treat")
    assert t.told("terrorist-out")
    assert t.end_turn(infect="paris tokyo").turn.seat == 1


def test_a_terrorist_who_is_put_out_in_its_own_turn_loses_the_rest_of_it():
    t = table(
        hand="remote-treatment", terrorist=seat("paris"), cured="purple", cubes="lima:1:purple"
    )
    t.end_turn(infect="tokyo osaka").do("remote-treatment").choose(place="lima").choose()
    assert (t.seats[2].lasting, t.turn.seat, t.actions) == (("defeated",), 1, 4)


def test_the_route_and_the_hand_come_out_at_the_end():
    t = plotting(hand="lima", supply={"purple": 0}).do("secret-drive", place="riyadh")
    assert (t.view(0).route, len(t.view(2).route)) == ((), 1)
    t.do("infect-locally")
    assert [leg.place for leg in t.view().route] == ["riyadh", "riyadh"]
    assert (t.view().seats[2].hand, len(t.told("route"))) == (("infection:lima",), 2)


def superbug(*args, modules="", **position):
    return table(*args, modules=f"superbug quarantines {modules}", **position)


def test_superbug_set_up():
    s = started(modules=("superbug", "quarantines"), epidemics=5)
    cities = [CARDS[card].place for card in s.infection_discard[:9]]
    assert [s.count(city, "purple") for city in cities] == [1, 0, 0] * 3
    assert [sum(s.cubes[city].values()) for city in cities] == [3, 3, 3, 2, 2, 2, 1, 1, 1]
    assert (len(s.infection_discard), s.supply["purple"]) == (10, 21)
    assert s.infection_deck.layers[0].cards == ("menace:superbug-2",)
    assert [pile.slots["bonus"] for pile in s.player_deck.piles] == [1] * 5


def test_the_superbug_cannot_be_treated_or_sampled_but_events_and_roles_remove_it():
    t = superbug(hand="remote-treatment", role="field-operative", cubes="atlanta:3:purple")
    assert not any(map(t.can, ("treat", "take-sample")))
    assert t.do("remote-treatment").choose().choose().on("atlanta") == {"purple": 1}
    t = superbug(role="containment-specialist", cubes="miami:2:purple")
    assert t.do("drive", place="miami").on("miami") == {"purple": 1}


def test_the_superbug_grows_by_epidemics_and_emergencies_and_on_eradicated_colours():
    t = superbug(modules="emergency-events", cubes="lima:1:purple tokyo:1:purple", eradicated="red")
    t.end_turn(draw="epidemic disease-hot-spot", infect="lima tokyo")
    assert t.cubes == {"lima": {"purple": 2, "yellow": 3}, "tokyo": {"purple": 2}}


def test_superbug_cards_turn_one_cube_purple_and_are_not_draws():
    t = superbug().end_turn(infect="superbug-card superbug-card lima paris")
    assert (t.cubes, t.turn.seat) == ({"lima": {"purple": 1}, "paris": {"blue": 1}}, 1)
    t = superbug(cubes="lima:1:purple").end_turn(infect="superbug-card lima paris")
    assert t.cubes == {"lima": {"purple": 2, "yellow": 1}, "paris": {"blue": 1}}
    assert superbug(eradicated="red").end_turn(infect="superbug-card tokyo").cubes == {}
    t = superbug(eradicated="purple").end_turn(infect="superbug-card lima")
    assert (t.on("lima"), t.removed, t.asking) == (
        {"yellow": 1},
        ("menace:superbug-1",),
        "infection",
    )


def test_from_the_superbugs_cure_to_its_vaccine_and_the_win():
    assert not superbug(hand=MIXED, cubes="lima:1:purple").can("discover-cure")
    t = superbug(
        hand=f"{MIXED} atlanta",
        cubes="atlanta:3:purple lima:1:purple",
        eradicated=f"blue {OTHER_THREE}",
        others=[seat("atlanta")],
    )
    t.do("discover-cure", cards="atlanta lima paris cairo tokyo")
    assert (t.result, t.view().pieces) == (None, {"factory": ("atlanta",), "dose": ("atlanta",)})
    t.do("collect-vaccine").do("distribute-vaccine").end_turn(
        draw="lagos delhi", infect="seoul osaka"
    )
    assert (t.spread("purple"), t.placed("dose")) == ({"lima": 1}, ("atlanta",))
    t.do("collect-vaccine").do("drive", place="miami").do("drive", place="bogota").do(
        "drive", place="lima"
    )
    t.end_turn(infect="milan london").end_turn(infect="madrid riyadh")
    assert t.do("distribute-vaccine").result.won


def test_four_cures_and_no_purple_do_not_beat_the_superbug():
    assert superbug(hand=BLUES, eradicated=OTHER_THREE).do("discover-cure").result is None


def test_factories():
    position = {"cured": "purple", "cubes": "tokyo:1:purple"}
    assert not superbug().can("build-factory")
    t = superbug(hand=f"atlanta {BLUES}", pieces={"station": "atlanta lima"}, **position).do(
        "build-factory"
    )
    assert (t.can("discover-cure"), t.can("build-station")) == (False, True)
    assert t.offered("shuttle-flight", "place") == {"lima"}
    four = {"factory": "lima paris cairo delhi", "station": "atlanta essen"}
    t = superbug(hand="government-grant", pieces=four, **position)
    assert not t.can("build-factory")
    assert t.do("government-grant").choose(place="lagos").asking == "which-to-move"


def test_three_roles_travel_by_factories():
    position = {"pieces": {"factory": "lima"}, "modules": "hinterlands"}
    assert superbug("lima", "paris", "operations-expert", **position).can("operations-flight")
    assert superbug("lima", role="veterinarian", **position).can("field-trip")
    assert superbug(role="first-responder", **position).can("go-to-station", place="lima")


def test_the_player_shares_out_the_last_doses_and_they_can_be_returned():
    t = superbug(tokens="dose " * 24, pieces={"factory": "lima paris"}).do("return-dose")
    t.end_turn(infect="cairo tokyo")
    assert (t.asking, t.prompt.seat) == ("which-factory", 0)
    assert (t.choose(place="paris").placed("dose"), t.turn.seat) == (("paris",), 1)


def test_the_medic_needs_a_dose_to_clear_the_superbug_but_none_to_block_it():
    t = superbug(
        role="medic", tokens="dose", cubes="miami:3:purple bogota:2:purple", cured="purple"
    )
    t.do("drive", place="miami").do("drive", place="bogota")
    assert (t.spread("purple"), t.seats[0].tokens) == ({"bogota": 2}, ())
    assert t.end_turn(infect="bogota").on("bogota") == {"purple": 2, "yellow": 1}


def test_rapid_vaccine_deployment_works_on_the_superbug():
    t = superbug(hand=f"{MIXED} rapid-vaccine-deployment", cubes="paris:1:purple essen:1:purple")
    assert (
        t.do("discover-cure").do("rapid-vaccine-deployment").choose().choose().eradicated("purple")
    )


def test_an_isolated_sample_cures_and_is_shared_in_its_colour():
    t = superbug(hand="paris london essen milan sample-blue sample-red", others=[seat("atlanta")])
    assert names(t.offered("share-knowledge", "card")) == ["sample-blue"]
    assert t.offered("direct-flight", "place") == {"paris", "london", "essen", "milan"}
    assert t.do("discover-cure").hand() == ["sample-red"]


def test_a_regional_response_team_reaches_its_hinterlands():
    t = superbug(hand="team-red", modules="hinterlands")
    assert len(t.offered("regional-response-team", "place")) == 13
    assert (t.do("regional-response-team", place="hinterlands-red").hand(), t.actions) == ([], 3)
