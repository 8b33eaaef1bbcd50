from rules.kernel.prompts import Answer
from tests.rules.season2.positions import HOME, names, seat, table

SEVEN = "lagos lagos lagos lagos cairo cairo cairo"
QUIET_NIGHT = Answer("one-quiet-night", by=0, card="one-quiet-night")


def test_airlift_flies_a_pawn_anywhere_for_no_action_if_its_owner_agrees():
    t = table(hand="airlift", routine=False).do("airlift").choose(seat=1, place="cairo")
    assert t.prompt.seat == 1
    assert t.do("refuse").at(1) == HOME
    t.choose(seat=1, place="lagos").do("agree")
    assert (t.at(1), t.actions, t.player_discard) == ("lagos", 4, ("airlift",))


def test_airlift_and_team_bravo_reach_revealed_places_off_the_grid():
    for event in ("airlift", "team-bravo"):
        t = table(hand=event, opened=("package-1",)).do(event)
        assert t.offered("choose", "place") - set(t.world.grid)


def test_airlift_can_save_a_character_just_before_exposure():
    t = table("lagos", others=[seat(hand="airlift")], plague={"lagos": 1}, begin=True)
    t.do("airlift").choose(seat=0, place="cairo")
    assert (t.asking, t.actions, t.told("exposed")) == ("actions", 4, [])


def test_one_quiet_night_shows_skips_one_phase_and_says_why():
    t = table(hand="one-quiet-night").do("one-quiet-night")
    assert "one-quiet-night" in t.view().lasting
    t.end_turn("cairo cairo")
    assert (t.turn.seat, t.infection_discard, t.view().lasting) == (1, (), ())
    assert t.told("infections-skipped", cause="one-quiet-night")
    assert t.end_turn("cairo cairo").asking == "infection"


def test_one_quiet_night_does_not_stop_an_epidemic():
    t = table(hand="one-quiet-night", supplies={"lagos": 2}).do("one-quiet-night")
    t.end_turn("cairo epidemic", "lagos")
    assert (t.supplies, t.incidents, t.turn.seat) == ({}, 0, 1)


def test_one_quiet_night_can_be_played_in_the_turn_it_is_drawn():
    t = table(routine=False).end_turn("cairo one-quiet-night").do("one-quiet-night")
    assert (t.turn.seat, t.incidents) == (1, 0)


def test_one_quiet_night_in_the_middle_of_a_phase_waits_for_the_next():
    t = table(hand="one-quiet-night", routine=False).end_turn("cairo cairo")
    t.do("carry-on").reveal("lagos").do("one-quiet-night").reveal("lagos")
    assert (t.incidents, t.lasting) == (2, ("one-quiet-night",))


def test_team_bravo_places_up_to_two_cubes_in_one_or_two_places():
    t = table(hand="team-bravo").do("team-bravo").choose(place="cairo").choose(place=HOME)
    assert (t.supplies, t.stockpile, t.asking) == ({"cairo": 1, HOME: 1}, 34, "actions")
    t = table(hand="team-bravo").do("team-bravo").choose(place="cairo").choose(place="cairo")
    assert t.supplies == {"cairo": 2}
    t = table(hand="team-bravo").do("team-bravo")
    assert not t.can("done")
    assert t.choose(place="cairo").do("done").supplies == {"cairo": 1}


def test_team_bravo_stops_when_the_stockpile_is_empty():
    t = table(hand="team-bravo", stockpile=1).do("team-bravo").choose(place="cairo")
    assert t.asking == "actions"


def test_an_event_that_could_do_nothing_is_refused_and_kept():
    t = table(hand="team-bravo resilient-population", stockpile=0)
    for event in ("team-bravo", "resilient-population"):
        assert t.refuses(Answer(event, by=0, card=event)) == "not-possible"


def test_resilient_population_sets_aside_up_to_two_discards_of_one_city():
    t = table(hand="resilient-population", infection_discards="lagos lagos lagos cairo")
    t.do("resilient-population").choose(card="lagos")
    assert not t.can("choose", card="cairo")
    t.choose(card="lagos")
    assert (names(t.game_end_area), t.asking) == (["lagos", "lagos"], "actions")
    assert names(t.infection_discard) == ["cairo", "lagos"]


def test_an_epidemic_waits_for_resilient_population_and_for_no_other_event():
    t = table(hand="resilient-population one-quiet-night", infection_discards="cairo")
    t.end_turn("london epidemic", "lagos")
    assert (t.asking, t.prompt.routine) == ("window", None)
    t.refuses(QUIET_NIGHT)
    t.do("resilient-population").choose(card="lagos")
    assert names(t.infection_deck.layers[0].cards) == ["cairo"]


def test_a_full_hand_is_no_way_to_play_an_event_inside_an_epidemic():
    hand = "one-quiet-night lagos lagos lagos cairo cairo cairo"
    t = table(hand=hand, others=[seat(hand="resilient-population")])
    t.end_turn("london epidemic", "lagos").do("resilient-population").choose(card="lagos")
    assert t.told("intensified")
    assert t.asking == "over-limit"


def test_a_third_players_event_leaves_actions_and_turn_order_alone():
    t = table(others=[seat(), seat(hand="team-bravo")]).do("make-supplies").do("make-supplies")
    assert t.do("team-bravo", by=2).prompt.seat == 2
    t.choose(place="lagos").choose(place="lagos")
    assert (t.turn.seat, t.actions) == (0, 2)
    assert t.end_turn("cairo cairo", "lagos lagos").turn.seat == 1


def test_an_event_fits_between_two_infection_cards_but_not_into_one():
    t = table(hand="team-bravo one-quiet-night", routine=False).end_turn("cairo cairo")
    t.do("carry-on").refuses(QUIET_NIGHT)
    t.reveal("lagos").do("team-bravo").choose(place="lagos").do("done")
    t.do("carry-on").reveal("lagos")
    assert (t.plague, t.supplies) == ({"lagos": 1}, {})


def test_no_event_fits_between_the_two_player_cards():
    t = table(hand="one-quiet-night", routine=False).end_turn("cairo")
    assert t.refuses(QUIET_NIGHT) == "not-now"


def test_holding_an_event_does_not_nag_and_holding_none_opens_no_window():
    for position in ({"hand": "airlift team-bravo resilient-population"}, {"routine": False}):
        t = table(**position).end_turn("cairo cairo", "lagos london")
        assert (t.asking, t.turn.seat) == ("actions", 1)


def test_seven_cards_and_two_cities_mean_two_discards_one_infection_phase_and_the_next_player():
    t = table(hand=SEVEN).end_turn("london london").do("discard").do("discard")
    t.reveal("lagos cairo")
    assert (len(t.hand()), t.incidents, t.turn.seat, t.actions) == (7, 2, 1, 4)


def test_over_the_limit_an_event_may_be_played_but_produce_supplies_only_discarded():
    t = table(hand=SEVEN).end_turn("produce one-quiet-night")
    assert not t.can("produce-supplies")
    t.do("one-quiet-night").do("discard", card="produce")
    assert (t.hand(), t.turn.seat) == (sorted(SEVEN.split()), 1)


def test_the_hand_limit_holds_in_another_players_turn():
    t = table("london", "london", others=[seat("london", SEVEN)]).do("share-knowledge")
    assert (t.asking, t.prompt.seat) == ("over-limit", 1)
    t.do("discard", card="lagos")
    assert (len(t.hand(1)), t.prompt.seat, t.actions) == (7, 0, 3)


def test_an_epidemic_does_not_count_towards_the_hand_limit():
    t = table(hand=SEVEN.split()[1:]).end_turn("london epidemic", "lagos")
    assert (len(t.hand()), t.asking) == (7, "infection")
