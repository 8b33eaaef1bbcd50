from tests.rules.classic.positions import names, seat, table

SUPERBUG = "superbug quarantines"


def test_contingency_planner():
    t = table(role="contingency-planner", discards="government-grant airlift paris")
    assert names(t.offered("store-event", "card")) == ["airlift", "government-grant"]
    t.do("store-event", card="government-grant")
    assert (t.hand(), t.actions, t.can("store-event")) == ([], 3, False)
    t.do("government-grant").choose(place="lima")
    assert (t.removed, names(t.offered("store-event", "card"))) == (
        ("event:government-grant",),
        ["airlift"],
    )


def test_dispatcher_moves_others_with_his_own_cards():
    t = table(
        hand="atlanta paris cairo", role="dispatcher", others=[seat("paris", "lima")], routine=False
    )
    assert names(t.offered("charter-flight", "card", seat=1)) == ["paris"]
    assert t.offered("direct-flight", "place", seat=1) == {"atlanta", "cairo"}
    t.do("charter-flight", seat=1, place="tokyo")
    assert t.prompt.seat == 1
    assert (t.do("agree").at(1), t.hand(), t.actions) == ("tokyo", ["atlanta", "cairo"], 3)


def test_dispatcher_joins_pawns_his_own_included_but_has_no_operations_flight():
    t = table("lima", "paris", "dispatcher", others=[seat("atlanta", role="operations-expert")])
    assert {(a.seat, a.place) for a in t.answers("dispatch")} == {(None, "atlanta"), (1, "lima")}
    assert not t.can("operations-flight")


def test_medic_treats_all_and_keeps_cured_diseases_away():
    t = table(role="medic", cubes="atlanta:3 miami:2 bogota:3 miami:1:red", cured="yellow")
    assert t.do("treat").on("atlanta") == {}
    assert (t.do("drive", place="miami").on("miami"), t.actions) == ({"red": 1}, 2)
    assert t.end_turn(infect="miami bogota").on("miami") == {"red": 1}


def test_medic_clears_when_others_move_him():
    t = table(
        hand="airlift",
        role="dispatcher",
        others=[seat(role="medic")],
        cubes="lima:2 lagos:3",
        cured="yellow",
    )
    t.do("drive", seat=1, place="lima").do("airlift").choose(seat=1).choose(place="lagos")
    assert t.cures == {"yellow": "eradicated"}


def test_operations_expert():
    t = table("lima", "paris cairo", "operations-expert").do("build-station")
    assert (t.hand(), t.placed("station")) == (["cairo", "paris"], ("atlanta", "lima"))
    t.do("operations-flight", card="paris", place="atlanta")
    assert (t.hand(), t.can("operations-flight")) == (["cairo"], False)


def test_quarantine_specialist_stops_cubes_outbreaks_and_epidemics_around_her():
    t = table(
        "lima",
        role="quarantine-specialist",
        cubes="santiago:3 miami:3",
        infection_discards="santiago miami",
    )
    t.end_turn(draw="epidemic paris", infect="bogota santiago miami")
    assert t.spread("yellow") == {"santiago": 3, "miami": 3, "atlanta": 1, "washington": 1}
    assert (t.outbreaks, t.rate_step) == (1, 1)


def test_researcher_gives_any_city_card_on_either_turn_and_takes_none():
    t = table(hand="paris airlift", role="researcher", others=[seat("atlanta", "lima")])
    assert [(a.pick, a.card) for a in t.answers("share-knowledge")] == [("give", "city:paris")]
    t = table(hand="lima", others=[seat("atlanta", "paris airlift", "researcher")])
    assert [(a.pick, a.card) for a in t.answers("share-knowledge")] == [("take", "city:paris")]


def test_scientist():
    assert table(hand="paris london essen milan", role="scientist").can("discover-cure")
    assert not table(hand="paris london essen lima", role="scientist").can("discover-cure")


def test_archivist():
    t = table(
        "paris", "lima lagos cairo delhi tokyo osaka seoul", "archivist", discards="paris essen"
    )
    assert (len(t.do("retrieve-card").hand()), t.asking) == (8, "actions")
    assert not t.do("drive", place="essen").can("retrieve-card")


def test_containment_specialist_thins_each_colour_however_he_arrives():
    cubes = "lima:3 lima:2:red lima:1:blue"
    t = table(role="dispatcher", others=[seat(role="containment-specialist")], cubes=cubes)
    assert t.do("drive", seat=1).on("lima") == {"yellow": 2, "red": 1, "blue": 1}


def test_epidemiologist_takes_one_city_card_for_free():
    t = table(role="epidemiologist", others=[seat("atlanta", "paris lima airlift")])
    assert names(t.offered("collect-card", "card")) == ["lima", "paris"]
    t.do("collect-card", card="paris")
    assert (t.hand(), t.actions, t.can("collect-card")) == (["paris"], 4, False)


def test_field_operative_cures_with_three_samples_for_two_cards():
    t = table(
        hand="paris essen milan",
        role="field-operative",
        tokens="blue-sample " * 2,
        cubes="atlanta:2",
    )
    assert not t.can("cure-with-samples")
    t.do("take-sample")
    assert (t.can("take-sample"), t.view().seats[0].tokens) == (False, {"blue-sample": 3})
    t.do("cure-with-samples")
    assert (t.cures, t.hand(), t.supply["blue"]) == ({"blue": "cured"}, [], 23)


def test_samples_do_not_hold_up_eradication_and_go_back_at_any_time():
    t = table(
        cubes="atlanta:1", cured="blue", others=[seat(role="field-operative", tokens="blue-sample")]
    )
    assert (t.do("treat").cures, t.supply["blue"]) == ({"blue": "eradicated"}, 23)
    assert (t.do("return-sample", by=1).supply["blue"], t.actions) == (24, 3)


def test_generalist():
    assert table(role="generalist").actions == 5


def test_troubleshooter_sees_the_rate_in_order_and_keeps_her_flight_card():
    t = table(hand="paris", role="troubleshooter").reveal("lima cairo")
    assert t.told("saw", cards=("infection:lima", "infection:cairo"))
    assert (t.do("direct-flight").at(0), t.hand()) == ("paris", ["paris"])
    assert list(t.end_turn().prompt.outcomes()) == ["infection:lima"]


def test_troubleshooter_sees_no_extra_card_for_anything():
    for card, position in [
        ("mutation-card", {"modules": "mutation"}),
        ("superbug-card", {"modules": SUPERBUG}),
        ("paris", {"strain": "blue", "lasting": "rate-effect"}),
    ]:
        assert table(role="troubleshooter", **position).reveal([card, "lima"]).asking == "actions"


def test_troubleshooter_keeps_cards_for_special_orders_but_not_when_dispatched():
    t = table(hand="paris special-orders", role="troubleshooter").reveal("lima cairo")
    t.do("special-orders").choose(seat=1).do("direct-flight", seat=1)
    assert (t.at(1), t.hand()) == ("paris", ["paris"])
    t = table(hand="paris", role="dispatcher", others=[seat(role="troubleshooter")])
    assert t.do("direct-flight", seat=1).hand() == []


def test_colonel():
    pieces = {"weak_quarantine": "miami", "quarantine": "lima lagos cairo delhi"}
    t = table(hand="paris", role="colonel", modules="quarantines", pieces=pieces)
    t.do("drive", place="miami").do("remote-quarantine", place="tokyo")
    assert (len(t.placed("quarantine")), t.placed("weak-quarantine"), t.hand()) == (6, (), [])
    assert t.do("drive", place="atlanta").do("impose-quarantine").asking == "which-to-move"


def test_first_responder():
    assert table("lima", role="first-responder").do("go-to-station").at(0) == "atlanta"
    t = table(others=[seat(role="first-responder")]).end_turn(draw="epidemic lima", infect="tokyo")
    assert (t.prompt.seat, t.can("decline"), t.infection_discard) == (1, True, ())
    t.choose(place="tokyo")
    assert (t.at(1), t.on("tokyo"), t.asking) == ("tokyo", {"red": 2}, "infection")


def test_gene_splicer():
    hand, stations = "paris essen lima cairo tokyo", {"station": "atlanta lima"}
    assert table(hand=hand, role="gene-splicer").do("splice").cures == {"blue": "eradicated"}
    assert not table("lima", hand, "gene-splicer", pieces=stations).can("splice")
    assert not table(hand="paris essen lima lagos tokyo", role="gene-splicer").can("splice")
    t = table(hand=hand, role="gene-splicer", modules="mutation", cubes="paris:1:purple")
    assert t.offered("splice", "pick") == {"blue"}


def test_pharmacist():
    t = table(hand="paris", role="pharmacist", cubes="paris:2 lima:3 tokyo:1", cured="yellow")
    assert (t.offered("treat-from-afar", "place"), t.offered("dispense", "place")) == (
        {"paris"},
        {"lima"},
    )
    t.do("treat-from-afar").do("dispense")
    assert (t.on("paris"), t.on("lima"), t.hand(), t.actions) == (
        {"blue": 1},
        {"yellow": 2},
        ["paris"],
        2,
    )


def test_pharmacist_against_the_superbug():
    cubes = "paris:3:purple lima:2:purple tokyo:2 essen:1:red"
    t = table(
        hand="paris lima sample-red",
        role="pharmacist",
        tokens="dose",
        modules=SUPERBUG,
        cubes=cubes,
        cured="purple",
    )
    t.do("treat-from-afar", place="paris")
    assert (t.on("paris"), t.can("treat-from-afar")) == ({}, False)
    assert t.offered("dispense", "place", card="sample-red") == {"tokyo"}
    t.do("dispense", pick="purple").do("dispense", card="sample-red")
    assert (t.on("lima"), t.on("tokyo"), len(t.hand())) == ({"purple": 1}, {"red": 1}, 3)


def test_veterinarian():
    t = table(role="veterinarian", modules="hinterlands", cubes="hinterlands-red:3 atlanta:3")
    t.do("treat").do("field-trip", place="hinterlands-red").do("treat")
    assert (t.on("atlanta"), t.on("hinterlands-red")) == ({"blue": 2}, {"red": 1})
    assert not t.can("field-trip")
