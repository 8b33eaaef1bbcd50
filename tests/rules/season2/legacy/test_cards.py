"""The later events and upgrades."""

import pytest

from rules.kernel.prompts import Answer
from tests.rules.season2.legacy.stages import asks, close, late, linked, start
from tests.rules.season2.positions import campaign, names, seat, table

AGAIN = "it-worked-the-first-time"


def play(event, at="haven-north", hand="", **position):
    return late(at, f"{event} {hand}", **position).do(event)


def test_data_transfer():
    t = play("data-transfer", hand="produce", others=[seat("cairo", "lagos")]).choose()
    assert (t.hand(), t.hand(1), names(t.player_discard)) == (
        ["lagos"],
        ["produce"],
        ["data-transfer"],
    )


def test_dispersal_moves_exactly_three_cubes_from_one_haven():
    assert not late(hand="dispersal", supplies={"haven-north": 2, "lagos": 3}).can("dispersal")
    t = play("dispersal", supplies={"haven-north": 3, "haven-strait": 3})
    t.choose(place="haven-north", to="lagos")
    assert (t.offered("choose", "place"), t.can("done")) == ({"haven-north"}, False)
    t.choose(to="lagos").choose(to="cairo")
    assert t.supplies == {"haven-strait": 3, "lagos": 2, "cairo": 1}


def test_drastic_measures():
    t = play("drastic-measures", plague={"lagos": 2, "cairo": 1})
    t.choose(place="lagos").choose(place="cairo")
    assert (t.plague, t.asking) == ({"lagos": 1}, "actions")


def test_extended_forecast():
    t = play("extended-forecast").reveal("lagos london cairo tripoli paris paris gather istanbul")
    t.play(Answer("choose", cards=t.prompt.form.cards[::-1])).end_turn()
    assert names(t.prompt.outcomes()) == ["istanbul"]


def test_hidden_stockpile():
    t = play("hidden-stockpile", others=[seat("cairo")], stockpile=0)
    assert t.offered("choose", "place") == {"haven-north", "cairo"}
    assert max(t.offered("choose", "count")) == 6
    assert t.choose(place="cairo", count=6).supplies == {"cairo": 6}


def test_it_worked_the_first_time():
    t = play(AGAIN, discards="extended-time riot-control renewal lagos", also="package-8")
    assert t.offered("choose", "card") == {"extended-time"}
    assert t.choose().actions == 7


def test_it_worked_the_first_time_is_not_offered_when_nothing_would_work():
    assert not late(hand=AGAIN, discards="data-transfer", others=[seat(hand="lagos")]).can(AGAIN)


def test_it_worked_the_first_time_stops_the_game_before_an_exposure_it_could_prevent():
    t = late("lagos", AGAIN, discards="airlift", plague={"lagos": 1}, begin=True)
    assert t.do(AGAIN).choose().choose(seat=0, place="cairo").asking == "actions"


def test_extended_time_works_only_in_an_action_phase():
    t = late(others=[seat(hand="extended-time airlift")], routine=False)
    assert t.can("extended-time")
    assert (t.end_turn().asking, t.can("extended-time")) == ("window", False)
    assert late(others=[seat(hand="extended-time")]).do("extended-time").actions == 7


def test_inoculation_unit_works_inside_an_epidemic():
    t = late(hand="inoculation-unit", infection_discards="cairo london gather")
    t.end_turn("cairo epidemic", "lagos").do("inoculation-unit").choose().choose().choose()
    assert names(t.world.stored_cards) == ["cairo", "lagos", "london"]


def test_default_inoculation_unit_is_unplayable_before_package_6():
    t = table(hand="inoculation-unit", opened="card-06-04", infection_discards="lagos")
    assert not t.can("inoculation-unit")


def test_expeditionary_voyage():
    t = late("lagos", others=[seat(hand="expeditionary-voyage")], also="door-65")
    t.do("expeditionary-voyage").choose(place="tokyo")
    assert (linked(t, "lagos", "tokyo", "lane"), t.actions) == (True, 4)
    assert not play("expeditionary-voyage", "lagos").can("choose", place="tokyo")


def test_cautious_approach():
    t = late(others=[seat(hand="cautious-approach")], stickers="demoralized", cubes=2)
    t.do("cautious-approach").reveal("lagos epidemic airlift cairo")
    assert (t.hand(), t.rate_step, t.me.cubes) == (["cairo", "lagos"], 0, 2)
    assert not late(hand="cautious-approach", deck="lagos lagos lagos").can("cautious-approach")


def test_mobile_shelters():
    t = play("mobile-shelters").choose(place="lagos").choose(place="cairo")
    assert (t.pieces["shelter"], t.asking) == (("lagos", "cairo"), "actions")


def test_decontamination_kit():
    t = play("decontamination-kit", plague={"lagos": 3}).choose(place="lagos")
    assert (t.plague, t.world.destroyed) == ({}, ("decontamination-kit",))


def test_renewal_may_cover_a_scar_but_not_a_carrier():
    t = play("renewal", job="farmer", stickers="weak carrier carrier")
    assert (t.can("choose", pick="broker"), t.can("choose", pick="architect")) == (True, False)
    assert t.choose(pick="broker", seat=0).offered("choose", "pick") == {"free-slot", "weak"}
    assert t.choose(pick="weak").character().stickers == ("farmer", "broker", "carrier", "carrier")
    assert "broker" not in t.world.stickers


def test_biodome_prototype():
    t = play("biodome-prototype").choose()
    assert t.can("done")
    assert (len(t.choose().choose().pieces["shelter"]), t.asking) == (3, "actions")


def test_relocation_works_inside_an_epidemic():
    t = late(hand="relocation", infection_discards="lagos lagos cairo")
    t.end_turn("cairo epidemic", "lagos").do("relocation").choose(card="lagos")
    assert not t.can("choose", card="cairo")
    assert names(t.choose().choose().world.destroyed) == ["lagos"] * 3 + ["relocation"]


def test_relocation_inside_an_epidemic_lets_no_other_event_in():
    t = late(
        hand="airlift cairo cairo cairo tripoli tripoli tripoli", others=[seat(hand="relocation")]
    )
    t.end_turn("istanbul epidemic", "lagos").do("relocation").choose()
    assert t.told("intensified")


def test_strategic_reserves():
    t = play("strategic-reserves", stockpile=0)
    assert max(t.offered("choose", "count")) == 8
    assert t.choose(count=8).stockpile == 8


@pytest.mark.parametrize(("draw", "epidemics"), [("cairo epidemic", 0), ("epidemic epidemic", 1)])
def test_topaz_experimental_vaccine_cancels_one_epidemic(draw, epidemics):
    t = late(hand="experimental-vaccine", stickers="demoralized", cubes=1)
    assert not t.can("experimental-vaccine")
    t.end_turn(draw).do("experimental-vaccine")
    assert (t.rate_step, t.me.cubes) == (epidemics, 1 - epidemics)


def test_riot_control():
    t = play("riot-control", also="package-8", infection_discards="lagos " + "utopia " * 5)
    t.choose().choose().choose().choose()
    assert (names(t.game_end_area), t.world.destroyed) == (["utopia"] * 4, ("riot-control",))


@pytest.mark.parametrize(("piece", "cost"), [("centre", 3), ("tower", 3), ("shelter", 2)])
def test_permanent_building(piece, cost):
    t = campaign(opened="door-34 package-7 package-3")
    close(t, until=asks("spend"), pieces={piece: ("lagos",)})
    assert t.offered(f"permanent-{piece}", "place") == {"lagos"}
    assert t.do(f"permanent-{piece}").view().shop.basket.left == 4 - cost
    assert start(t.do("commit")).pieces == {piece: ("lagos",)}


BROKEN = {"infection:lagos:1": "broken-link"}


def test_broken_link():
    t = late(others=[seat(hand="produce")], stuck=BROKEN, rate_step=3)
    t.end_turn(infect="infection:lagos:1").do("discard", by=1)
    assert (t.plague, t.turn.seat, t.hand(1)) == ({"lagos": 1}, 1, [])


def test_broken_link_does_nothing_in_an_epidemic():
    t = late(stuck=BROKEN).end_turn("cairo epidemic", "infection:lagos:1")
    assert t.asking == "infection"


@pytest.mark.parametrize(("population", "plague"), [(5, {"lagos": 1}), (6, {})])
def test_rebirth(population, plague):
    t = late(stuck={"infection:lagos:1": "rebirth"}, population={"lagos": population})
    assert t.end_turn(infect="infection:lagos:1").plague == plague


def test_default_rebirth_protects_all_cubes_in_an_epidemic():
    t = late(stuck={"infection:lagos:1": "rebirth"}, population={"lagos": 6}, supplies={"lagos": 3})
    assert t.end_turn("cairo epidemic", "infection:lagos:1").supplies == {"lagos": 3}


def test_decryption_key():
    key = {"city:cairo:1": "decryption-key"}
    t = late("lagos", "cairo " + "lagos " * 4, stuck=key)
    assert (t.can("build-centre"), t.can("build-shelter", card="cairo")) == (True, False)
    t = table("london", "cairo london new-york washington", stuck=key, stickers="scout")
    assert t.can("recon")


def test_local_operatives():
    stuck = {"city:cairo:1": "local-operatives"}
    for city, allowed in (("jakarta", True), ("tripoli", True), ("lagos", False)):
        assert late(city, "cairo", stuck=stuck).can("build-shelter") == allowed


def test_default_a_recoloured_card_keeps_its_city_in_a_set_of_different_ones():
    stuck = dict.fromkeys(("city:cairo:1", "city:cairo:2", "city:lagos:1"), "local-operatives")
    reds, position = "jakarta manila seoul", {"month": "november", "read_up": True, "stuck": stuck}
    for others, allowed in (("cairo cairo", False), ("cairo lagos", True)):
        t = late("shanghai", f"{reds} {others}", grid=reds, **position)
        assert t.can("the-plan", pick="red") == allowed


def test_data_transfer_between_two_others_needs_both_to_agree():
    others = [seat(hand="cairo"), seat(hand="lagos")]
    t = late(hand="data-transfer", others=others, routine=False).do("data-transfer")
    assert t.choose(card="cairo").prompt.seat == 1
    assert t.do("refuse").asking == "choosing"
    assert t.choose(card="cairo").do("agree").prompt.seat == 2
    assert t.do("refuse").hand(1) == ["cairo"]
    t.choose(card="cairo").do("agree").do("agree")
    assert (t.hand(1), t.hand(2)) == (["lagos"], ["cairo"])
