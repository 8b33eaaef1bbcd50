from tests.rules.classic.positions import seat, table

SUPERBUG = "superbug quarantines"


def test_the_strain_is_the_commonest_disease_after_the_first_infect_step():
    t = table(modules="virulent-strain mutation", cubes="paris:2 lima:3:purple lagos:3:purple")
    t.end_turn(draw="slippery-slope lima", infect="tokyo")
    assert list(t.prompt.outcomes()) == ["red"]
    t.reveal("red")
    assert (t.view().notes[0].params, t.lasting) == ({"term": "red"}, ("slippery-slope",))


def test_a_tie_is_settled_by_chance_and_the_superbug_takes_part():
    t = table(modules=f"virulent-strain {SUPERBUG}", cubes="lima:3:purple")
    assert set(t.end_turn(draw="rate-effect lima", infect="tokyo").prompt.outcomes()) == {
        "red",
        "purple",
    }


def test_the_player_orders_two_different_epidemics():
    t = table(strain="red").end_turn(draw="rate-effect hidden-pocket")
    assert (t.asking, len(t.prompt.answers)) == ("which-first", 2)


def test_chronic_effect_is_for_the_infection_phase_and_the_die():
    t = table(
        strain="red", lasting="chronic-effect", modules="hinterlands", cubes="osaka:3", rate_step=3
    )
    t.end_turn(infect="red seoul osaka tokyo")
    assert t.spread("red") == {
        "hinterlands-red": 2,
        "seoul": 2,
        "osaka": 3,
        "taipei": 1,
        "tokyo": 2,
    }


def test_complex_molecular_structure():
    def sizes(verb, hand, **position):
        t = table(hand=hand, strain="blue", lasting="complex-molecular-structure", **position)
        return {len(answer.cards) for answer in t.answers(verb)}

    blues = "paris london essen milan madrid chicago"
    assert sizes("discover-cure", blues) == {6}
    assert sizes("discover-cure", "lima lagos miami bogota santiago") == {5}
    assert sizes("discover-cure", blues, role="scientist") == {5}
    assert sizes("cure-with-samples", blues, role="field-operative", tokens="blue-sample " * 3) == {
        4
    }
    assert sizes("splice", "paris essen milan lima cairo tokyo", role="gene-splicer") == {6}


def held(at="paris", hand="", role="", **position):
    return table(at, hand, role, strain="blue", lasting="government-interference", **position)


def test_government_interference_holds_a_pawn_until_it_has_treated_that_turn():
    t = held(hand="lima", cubes="paris:3 paris:1:red essen:1")
    assert not t.can("direct-flight")
    assert not t.do("treat", pick="red").can("drive")
    assert not t.do("treat", pick="blue").do("drive", place="essen").can("drive")


def test_only_treating_and_the_mobile_hospital_satisfy_the_government():
    assert not held(role="field-operative", cubes="paris:3").do("take-sample").can("drive")
    assert (
        not held("essen", role="containment-specialist", cubes="paris:3")
        .do("drive", place="paris")
        .can("drive")
    )
    t = held(hand="remote-treatment", cubes="paris:3").do("remote-treatment").choose().choose()
    assert not t.can("drive")
    t = held("essen", "mobile-hospital", cubes="paris:3").do("mobile-hospital")
    assert t.do("drive", place="paris").can("drive")


def test_government_interference_binds_dispatcher_and_airlift_but_not_in_quarantine():
    t = held("lima", "airlift", "dispatcher", others=[seat("paris")], cubes="paris:1")
    assert t.offered("drive", "seat") == t.offered("dispatch", "seat") == {None}
    assert t.do("airlift").offered("choose", "seat") == {0}
    assert held(cubes="paris:1", modules="quarantines").do("impose-quarantine").can("drive")


def test_rate_effect_adds_one_card_at_most():
    t = table(strain="red", lasting="rate-effect").end_turn(infect="tokyo osaka seoul")
    assert t.turn.seat == 1
    assert t.end_turn(infect="lima paris").turn.seat == 0


def test_rate_effect_ignores_a_mutations_bottom_card():
    t = table(strain="red", lasting="rate-effect", modules="mutation")
    assert t.end_turn(infect="mutation-card tokyo lima").turn.seat == 1


def test_slippery_slope():
    t = table(strain="red", lasting="slippery-slope", cubes="osaka:3 santiago:3")
    assert t.end_turn(infect="osaka santiago").outbreaks == 3


def test_hidden_pocket():
    t = table(strain="red", eradicated="red", infection_discards="osaka paris")
    t.end_turn(draw="hidden-pocket lima", infect="tokyo")
    assert (t.cures, t.cubes) == ({"red": "cured"}, {"osaka": {"red": 1}, "tokyo": {"red": 1}})
    t = table(strain="red", eradicated="red").end_turn(draw="hidden-pocket lima", infect="paris")
    assert t.cures == {"red": "eradicated"}
    t = table(strain="red", infection_discards="osaka").end_turn(
        draw="hidden-pocket lima", infect="paris"
    )
    assert t.spread("red") == {}


def test_unacceptable_loss():
    for before, after in (24, 20), (3, 0):
        t = table(strain="red", supply={"red": before})
        t.end_turn(draw="unacceptable-loss lima", infect="paris")
        assert (t.supply["red"], t.result) == (after, None)


def test_uncounted_populations():
    t = table(strain="red", cubes="osaka:1 tokyo:2 paris:1:red lima:1")
    t.end_turn(draw="uncounted-populations lima", infect="cairo")
    assert (t.spread("red"), t.on("lima")) == ({"osaka": 2, "tokyo": 2, "paris": 2}, {"yellow": 1})


def virulent_superbug(lasting, **position):
    return table(strain="purple", modules=SUPERBUG, lasting=lasting, **position)


def test_a_virulent_superbug_adds_cards_and_cubes_only_when_a_cube_turns_purple():
    t = virulent_superbug("rate-effect chronic-effect", cubes="lima:1:purple")
    assert t.end_turn(infect="lima paris").turn.seat == 1
    t.end_turn(infect="superbug-card tokyo cairo")
    assert (t.spread("purple"), t.asking) == ({"lima": 2, "tokyo": 2}, "infection")


def test_a_virulent_superbugs_extra_card_has_to_be_purple():
    hand, two = "paris essen lima lagos cairo tokyo", "paris:1:purple lima:1:purple"
    for cubes, possible in (two, False), (f"{two} tokyo:1:purple", True):
        t = virulent_superbug("complex-molecular-structure", hand=hand, cubes=cubes)
        assert t.can("discover-cure") == possible


def test_hidden_pocket_does_nothing_to_a_virulent_superbug():
    t = virulent_superbug("", eradicated="purple", infection_discards="superbug-card")
    assert t.end_turn(draw="hidden-pocket lima", infect="paris").eradicated("purple")
