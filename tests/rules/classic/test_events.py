from rules.kernel.prompts import Answer
from tests.rules.classic.positions import names, seat, table

BLUES = "paris london essen milan madrid"


def test_airlift_asks_the_pawns_owner_and_can_be_kept_after_a_refusal():
    t = table(hand="airlift", routine=False).do("airlift").choose(seat=1).choose(place="tokyo")
    assert (t.prompt.seat, t.view().at_rest) == (1, False)
    assert t.do("refuse").do("decline").hand() == ["airlift"]
    t.do("airlift").choose(seat=1).choose(place="tokyo").do("agree")
    assert (t.at(1), t.actions, t.player_discard) == ("tokyo", 4, ("event:airlift",))


def test_forecast():
    t = table(hand="forecast").do("forecast").reveal("lima lagos paris cairo tokyo delhi")
    t.play(Answer("choose", cards=t.prompt.form.cards[::-1]))
    assert list(t.end_turn(infect="delhi").prompt.outcomes()) == ["infection:tokyo"]


def test_government_grant():
    t = table(hand="government-grant").do("government-grant")
    assert not t.can("choose", place="atlanta")
    assert t.choose(place="lima").placed("station") == ("atlanta", "lima")


def test_borrowed_time_is_for_the_action_phase():
    assert table(others=[seat(hand="borrowed-time")]).do("borrowed-time").actions == 6
    t = table(routine=False).end_turn(draw="borrowed-time airlift")
    assert (t.can("airlift"), t.can("borrowed-time")) == (True, False)


def test_commercial_travel_ban_lasts_until_the_active_players_next_turn():
    t = table(others=[seat(hand="commercial-travel-ban"), seat()], rate_step=5)
    t.do("commercial-travel-ban")
    assert not t.can("store-event")
    t.end_turn(infect="lima").end_turn(infect="paris")
    assert t.view().rate == 1
    t.end_turn(infect="cairo")
    assert (t.turn.seat, t.view().rate, t.can("store-event")) == (0, 4, True)


def test_one_quiet_night_is_used_up_under_a_travel_ban():
    t = table(hand="commercial-travel-ban one-quiet-night")
    t.do("commercial-travel-ban").do("one-quiet-night").end_turn()
    assert (t.turn.seat, t.lasting) == (1, ("commercial-travel-ban",))


def test_mobile_hospital_follows_the_containment_specialist_and_lasts_one_turn():
    t = table(
        hand="mobile-hospital paris", role="containment-specialist", cubes="miami:2 paris:1 lima:1"
    )
    t.do("mobile-hospital").do("drive", place="miami")
    assert t.on("miami") == {}
    assert t.do("direct-flight").asking == "actions"
    assert t.end_turn(infect="tokyo cairo").do("drive", place="lima").asking == "actions"


def test_mobile_hospital_asks_for_the_colour_only_if_there_are_two():
    t = table(hand="mobile-hospital", cubes="miami:1 miami:1:blue").do("mobile-hospital")
    assert t.do("drive", place="miami").offered("choose", "pick") == {"blue", "yellow"}
    assert t.choose(pick="blue").on("miami") == {"yellow": 1}


def test_events_that_work_through_actions_are_refused_with_none_left():
    t = table(hand="mobile-hospital special-orders borrowed-time")
    for place in ("miami", "atlanta") * 2:
        t.do("drive", place=place)
    assert (t.can("mobile-hospital"), t.can("special-orders")) == (False, False)
    t.do("borrowed-time")
    assert (t.can("mobile-hospital"), t.can("special-orders")) == (True, True)


def test_new_assignment_lets_the_chosen_player_pick_an_unused_role():
    t = table(hand="new-assignment", role="medic").do("new-assignment").choose(seat=1)
    assert t.prompt.seat == 1
    assert not t.offered("choose", "pick") & {"medic", "colonel", "bio-terrorist-role"}
    assert t.choose(pick="generalist").roles == ("medic", "generalist")
    assert t.actions == 4


def test_new_assignment_to_or_from_the_generalist_gives_five_actions():
    for old, new in ("medic", "generalist"), ("generalist", "medic"):
        t = table(hand="new-assignment", role=old).do("drive").do("new-assignment")
        assert t.choose(seat=0).choose(pick=new).actions == 4


def test_new_assignment_clears_the_old_role_card():
    def reassigned(t):
        return t.do("new-assignment").choose(seat=1).choose(pick="medic")

    t = table(hand="new-assignment", others=[seat(role="field-operative", tokens="red-sample")])
    assert reassigned(t).supply["red"] == 24
    t = table(
        hand="new-assignment", others=[seat(hand=f"{BLUES} lima lagos cairo", role="archivist")]
    )
    assert reassigned(t).asking == "over-limit"
    t = table(hand="new-assignment", discards="airlift").do("store-event").do("new-assignment")
    assert "airlift" in names(t.choose(seat=0).choose(pick="medic").player_discard)


def test_rapid_vaccine_deployment_takes_five_cubes_from_linked_cities():
    cubes = "paris:3 essen:1 st-petersburg:3 chicago:1"
    t = table(hand=f"{BLUES} rapid-vaccine-deployment", cubes=cubes)
    assert not t.can("rapid-vaccine-deployment")
    t.do("discover-cure").do("rapid-vaccine-deployment").choose(place="paris")
    assert (t.offered("choose", "place"), t.can("done")) == ({"paris", "essen"}, True)
    for place in ("essen", "st-petersburg", "paris", "paris"):
        t.choose(place=place)
    assert (t.spread("blue"), t.asking) == ({"st-petersburg": 2, "chicago": 1}, "actions")


def test_rapid_vaccine_deployment_is_too_late_after_another_action():
    t = table(hand=f"{BLUES} rapid-vaccine-deployment", cubes="paris:1")
    assert not t.do("discover-cure").do("drive").can("rapid-vaccine-deployment")


def test_re_examined_research():
    t = table(hand="re-examined-research", discards="paris airlift").do("re-examined-research")
    assert names(t.choose(seat=1).offered("choose", "card")) == ["paris"]
    assert t.choose(card="paris").hand(1) == ["paris"]


def test_remote_treatment():
    t = table(hand="remote-treatment", cubes="paris:1 tokyo:3").do("remote-treatment")
    assert t.choose(place="paris").choose(place="tokyo").cubes == {"tokyo": {"red": 2}}


def test_special_orders_move_one_pawn_for_one_turn_with_its_arrival_ability():
    others = [seat(role="containment-specialist"), seat("cairo")]
    t = (
        table(hand="special-orders", others=others, cubes="lima:2")
        .do("special-orders")
        .choose(seat=1)
    )
    assert t.offered("drive", "seat") == {None, 1}
    assert t.do("drive", seat=1).on("lima") == {"yellow": 1}
    t.end_turn(infect="tokyo paris").end_turn(infect="delhi essen")
    assert t.offered("drive", "seat") == {None}


def test_advance_team_stops_one_outbreak():
    t = table(hand="advance-team", cubes="lima:2").do("advance-team")
    t.end_turn(draw="epidemic paris", infect="lima")
    assert (t.spread("yellow"), t.outbreaks, names(t.player_discard)) == (
        {"lima": 3},
        0,
        ["advance-team"],
    )
    assert t.reveal("lima").outbreaks == 1


def test_advance_team_lapses_after_a_round():
    t = table(hand="advance-team").do("advance-team").end_turn(infect="lima paris")
    assert (t.lasting, t.end_turn(infect="cairo tokyo").lasting) == (("advance-team",), ())


def test_emergency_conference_invites_those_who_may_leave():
    others = [seat("lima"), seat("cairo"), seat("tokyo")]
    t = table(
        hand="emergency-conference",
        others=others,
        strain="red",
        lasting="government-interference",
        cubes="tokyo:1",
    )
    t.do("emergency-conference").choose(seat=0).do("agree").do("decline")
    assert ([p.place for p in t.seats], t.asking) == (
        ["atlanta", "atlanta", "cairo", "tokyo"],
        "actions",
    )


def test_emergency_response_comes_after_the_whole_epidemic():
    t = table(hand="emergency-response", others=[seat(role="medic")])
    assert not t.can("emergency-response")
    t.end_turn(draw="epidemic paris", infect="tokyo")
    assert t.told("intensified")
    t.do("emergency-response").choose(seat=1)
    assert (t.at(1), t.cubes, t.asking) == ("tokyo", {}, "infection")
    assert table(hand="emergency-response").end_turn().asking == "infection"


def test_infection_rumor():
    t = table(hand="infection-rumor", rate_step=3)
    assert not t.can("infection-rumor")
    t.end_turn().do("infection-rumor").reveal("lima paris cairo").do("discard", card="paris")
    t.reveal("lima cairo")
    assert (sorted(t.cubes), len(t.infection_discard), t.turn.seat, t.lasting) == (
        ["cairo", "lima"],
        3,
        1,
        (),
    )


def test_local_initiative():
    t = table(hand="local-initiative", modules="quarantines", pieces={"weak_quarantine": "lima"})
    assert not t.do("local-initiative").can("choose", place="lima")
    assert t.choose(place="paris").placed("quarantine") == ("paris",)
    assert "event:local-initiative" not in table().player_deck.cards


def test_resource_planning_suspends_the_hand_limit():
    t = table(hand=f"{BLUES} lima resource-planning").end_turn()
    t.do("resource-planning").reveal("epidemic cairo delhi lagos")
    t.play(Answer("choose", cards=t.prompt.form.cards[::-1]))
    t.do("discard").reveal("tokyo osaka")
    assert t.end_turn(draw="lagos delhi").hand(1) == ["delhi", "lagos"]


def test_sample_delivery():
    t = table(hand="sample-delivery", others=[seat(hand="paris airlift"), seat("cairo")])
    assert t.do("sample-delivery").offered("choose", "seat") == {1}
    assert (t.choose(seat=1).prompt.seat, names(t.offered("choose", "card"))) == (1, ["paris"])
    assert t.choose(seat=2).hand(2) == ["paris"]
