"""The later objectives, the turning points and the Carrier."""

import pytest

from rules.season2.catalogue import Link
from rules.season2.world import Played
from tests.rules.season2.legacy.stages import (
    EVERYWHERE,
    REGIONS,
    achieved,
    asks,
    close,
    labels,
    lose,
    settle,
    start,
)
from tests.rules.season2.positions import campaign, seat, table

HAVENS = "haven-north haven-strait haven-equator"


def during(month, at="haven-north", hand="", **position):
    return table(at, hand, month=month, read_up=True, **position)


def progress(t, objective):
    return next(each.progress for each in t.view().objectives if each.id == objective)


def test_three_centres_does_not_count_permanent_ones():
    t = start(campaign(opened="door-34", lists={"permanent-centre": ("lagos", "cairo", "london")}))
    assert len(t.pieces["centre"]) == 3
    assert progress(t, "three-centres") == 0


def test_default_a_moved_centre_counts_and_a_permanent_one_keeps_its_sticker():
    nine = "new-york washington london jacksonville sao-paulo istanbul tripoli cairo chicago"
    t = table(
        "lagos",
        "lagos lagos lagos lagos sao-paulo",
        opened="package-1 door-34",
        pieces={"centre": nine},
        lists={"permanent-centre": ("cairo",)},
    )
    t.do("build-centre").choose(place="cairo")
    assert progress(t, "three-centres") == 1
    assert t.world.listed("permanent-centre") == ("cairo",)


def test_recon_north_america_stays_done_for_the_second_game():
    t = table("washington", "london london london", pieces={"centre": "washington"}, deck="")
    assert achieved(t.do("recon").choose(seat=0), "recon-north-america")
    assert achieved(start(lose(t)), "recon-north-america")


def test_recon_a_region_and_its_entry_city_count_in_this_game_only():
    t = during("february", "sao-paulo", "lagos " * 4, pieces={"centre": "sao-paulo"}, deck="")
    assert achieved(t.do("recon").choose(seat=0), "recon-a-region")
    assert progress(t, "connect-two") == 1
    again = start(lose(t))
    assert (progress(again, "recon-a-region"), progress(again, "connect-two")) == (0, 0)


def test_default_the_coral_sea_counts_as_a_recon_but_not_as_a_lost_haven():
    position = {"opened": "package-3", "grid": "manila", "pieces": {"centre": "jakarta"}}
    t = during("august", "jakarta", "jakarta manila", **position).do("recon")
    assert achieved(t, "recon-a-region")
    assert not achieved(t.do("drive", place="haven-coral-sea"), "lost-haven")


def test_connect_two():
    t = during("february", "chicago", cubes=4).do("supply-line", place="denver")
    assert not achieved(t, "connect-two")
    assert achieved(t.do("supply-line", place="atlanta"), "connect-two")


def test_default_all_cities_behind_a_link_join_and_count_but_havens_do_not():
    t = during("may", "sao-paulo", cubes=2).do("supply-line", place="lima")
    assert "haven-east-pacific" in t.world.grid
    assert progress(t, "connect-two") == 1
    links = campaign(month="march", read_up=True).world.links
    links += (Link.between("denver", "los-angeles", "line"),)
    t = during("march", "chicago", cubes=2, links=links).do("supply-line", place="denver")
    assert achieved(t, "connect-two")


def test_two_searches():
    t = during("march", "los-angeles", "los-angeles", grid="los-angeles")
    assert not achieved(t.do("search", pick="land-box"), "two-searches")
    assert achieved(t.do("search", pick="sea-box"), "two-searches")


def test_lost_haven_is_destroyed_after_the_game_that_completes_it():
    assert "lost-haven" in lose(during("may", deck="")).world.objectives
    t = during("may", "lima", grid="lima", deck="").do("drive", place="haven-east-pacific")
    assert achieved(t, "lost-haven")
    assert "lost-haven" not in lose(t).world.objectives


def test_lost_haven_is_reached_by_a_haven_worker_who_starts_there():
    position = {"opened": "door-60", "grid": "haven-east-pacific", "begin": True}
    t = during("may", job="haven-worker", lasting="recovering", **position)
    assert achieved(t.choose(place="haven-east-pacific"), "lost-haven")
    t = during("may", "lagos", plague={"lagos": 1}, **position)
    for character in ("c3", "c4", "c5"):
        t.state.world = t.world.change_character(character, fate="died")
    assert achieved(t.reveal("skull").choose(place="haven-east-pacific"), "lost-haven")
    assert "package-6" in t.world.opened


def test_triangulate_opens_door_35_at_once_and_is_then_destroyed():
    towers = {"tower": "london lagos"}
    assert not achieved(
        during("july", "sao-paulo", cubes=2, pieces=towers).do("build-tower"), "triangulate"
    )
    t = during("july", "cairo", cubes=2, pieces=towers, deck="").do("build-tower")
    assert "door-35" in t.world.opened
    assert "triangulate" not in lose(t).world.objectives


@pytest.mark.parametrize(
    ("month", "objective", "sealed"),
    [("july", "triangulate", "door-35"), ("november", "the-plan", "package-8")],
)
def test_an_objective_done_at_a_real_table_opens_what_it_earns(month, objective, sealed):
    assert (
        sealed in close(campaign(month=month, read_up=True), objectives=(objective,)).world.opened
    )


def test_recon_east_asia_counts_an_earlier_recon():
    assert progress(during("september"), "recon-east-asia") == 0
    assert progress(during("september", opened="package-3"), "recon-east-asia") == 1


def test_defection_needs_three_different_havens_and_stays_done():
    def broadcast(held):
        pieces = {"tower": "lagos", "hollow-men": f"lagos {held}"}
        return during("october", "lagos", pieces=pieces, deck="").do(
            "broadcast", to="haven-equator"
        )

    assert not achieved(broadcast("haven-north haven-north"), "defection")
    t = broadcast("haven-north haven-strait")
    assert achieved(t, "defection")
    assert achieved(start(lose(t)), "defection")


PLAN = {
    "red": "jakarta bangkok manila seoul osaka",
    "black": "cairo tripoli istanbul baghdad",
    "yellow": "lagos sao-paulo jacksonville",
    "blue": "london new-york washington",
}


@pytest.mark.parametrize("colour", PLAN)
def test_the_plan_takes_a_set_of_different_cards_in_shanghai(colour):
    cards, grid = PLAN[colour].split(), f"shanghai {PLAN['red']}"
    assert not during("november", "shanghai", cards[1:], grid=grid).can("the-plan")
    assert not during("november", "seoul", cards, grid=grid).can("the-plan")
    if colour != "red":
        assert not during("november", "shanghai", cards[:1] + cards[:-1], grid=grid).can("the-plan")
    t = during("november", "shanghai", cards, grid=grid, deck="").do("the-plan", pick=colour)
    assert t.hand() == []
    assert progress(start(lose(t)), "the-plan") == 1


def test_the_plan_opens_package_8_with_its_fourth_recon():
    done = {"the-plan": ("red", "black", "yellow")}
    t = during("november", "shanghai", PLAN["blue"], grid="shanghai", lists=done).do("the-plan")
    assert t.result.won
    assert "riot-control" in t.world.cards


def endgame(at, hand="", **position):
    return during("december", at, hand, opened=f"{EVERYWHERE} door-22", **position)


def carrier(at, hand="", stickers="", **position):
    return endgame(at, hand, stickers=f"carrier carrier {stickers}", **position)


def test_deliver_the_sample_in_either_order():
    links = (Link.between("kinshasa", "johannesburg", "line"),)
    t = carrier("kinshasa", "london", links=links, pieces={"centre": "johannesburg"})
    assert t.do("drive", place="johannesburg").do("discard").result.won
    t = carrier("johannesburg", "london " * 4 + "paris")
    assert t.do("build-centre").result.won


def test_deliver_the_sample_needs_a_carrier():
    assert endgame("johannesburg", "london " * 4 + "paris").do("build-centre").result is None


def test_sticker_q_scratches_until_a_scar_makes_a_carrier():
    t = endgame("lake-baikal", job="farmer", pieces={"shelter": "lake-baikal"})
    t.do("self-infect").reveal("blank blank scar").choose(pick="farmer").choose(pick="free-slot")
    assert t.character().stickers == ("carrier", "carrier")
    assert (t.actions, t.can("self-infect")) == (3, False)


def test_default_a_skull_kills_and_uses_the_last_dose():
    t = endgame("lake-baikal", lists={"doses-used": ("x", "y", "z")}).do("self-infect")
    assert t.reveal("skull").world.character("c1").died_at == "lake-baikal"
    assert not endgame("lake-baikal", lists=t.world.lists).can("self-infect")


def test_sticker_q_is_not_for_haven_workers_or_other_places():
    assert not endgame("lake-baikal", job="haven-worker").can("self-infect")
    assert not endgame("utopia").can("self-infect")


def test_carrier_covers_a_scar_only_if_unavoidable():
    t = endgame("lake-baikal", job="farmer", stickers="weak hoarder obsessed insomniac")
    assert t.do("self-infect").reveal("scar").offered("choose", "pick") == {"farmer"}
    assert len(t.choose(pick="farmer").offered("choose", "pick")) == 4


def test_carrier_moves_only_by_drive_and_pays_for_cities():
    t = carrier("haven-north", "london lagos airlift", "helmsman runner", job="captain")
    moves = {answer.verb for answer in t.prompt.answers if answer.place} - {"sea-lane"}
    assert moves == {"drive", "helmsman"}
    assert t.do("airlift").offered("choose", "seat") == {1}
    t.choose(seat=1, place="cairo").do("helmsman", place="new-york").do("discard", card="london")
    assert t.offered("drive", "place") == {"haven-north", "jacksonville"}
    assert t.do("drive", place="haven-north").hand() == ["lagos"]


def test_carrier_cannot_be_moved_by_another_character():
    t = endgame("london", job="administrator", stickers="coordinator",
                others=[seat(hand="london", stickers="carrier carrier")])  # fmt: skip
    assert not t.can("administrator", seat=1)
    assert not t.can("coordinator")


def test_carrier_is_destroyed_at_game_end():
    assert lose(carrier("utopia", deck="")).world.character("c1").fate == "lost"


def test_carrier_route_takes_seven_moves_and_six_cards():
    route = ["utopia", "shanghai", "ho-chi-minh-city", "jakarta", "haven-indian-ocean"]
    route += ["dar-es-salaam", "johannesburg"]
    links = tuple(map(Link.between, ["lake-baikal", *route], route, ["lane"] * 7))
    t = carrier(
        "lake-baikal",
        "utopia jakarta manila seoul lagos london",
        grid="manila seoul",
        links=links,
        actions=7,
        pieces={"centre": "johannesburg"},
    )
    for place in route:
        if t.do("drive", place=place).asking == "must-discard":
            t.do("discard")
    assert (t.result.won, t.hand(), len(t.told("travelled"))) == (True, [], 7)


def test_turning_point_1_opens_a_and_infests_the_empty_city():
    assert "turning-point-1" in close(campaign(population={"haven-north": 0})).world.rules
    world = close(campaign(population={"lagos": 1}), plague=("lagos",)).world
    assert labels(world.opened, "door") == {"A", "12", "50", "F", "14"}
    assert world.listed("infested") == ("lagos",)
    assert "turning-point-1" not in world.rules


def test_turning_point_2_counts_january_but_not_the_prologue():
    t = campaign(calendar=(Played(1, "prologue", 1, 4, False, 9),))
    for _game in range(3):
        assert "emergency-rations" not in close(t).world.rules
    assert "emergency-rations" in close(t).world.rules


def test_turning_point_2_is_put_off_by_a_win():
    t = campaign()
    for won in (False, True, False, False, False):
        close(t, won)
    assert "emergency-rations" not in t.world.rules


def test_turning_point_2_gives_up_to_ten_cubes_three_times():
    world = campaign(month="june", read_up=True).world
    for used, left in (((), True), (("april", "may"), False)):
        t = campaign(month="june", read_up=True, lists={"emergency-rations": used})
        t.state.world = t.world.change(rules=(*world.rules, "emergency-rations"))
        t.state.world = t.world.discover("emergency-rations")
        t = start(t, asks("choosing-together"))
        assert (max(t.offered("choose", "count")), t.can("decline")) == (10, True)
        assert settle(t.choose(count=10), asks("supply-grid")).stockpile == 21 + 10
        assert ("emergency-rations" in t.world.rules) == left


def test_turning_point_3_opens_door_17():
    def after(havens):
        t = campaign(month="october", read_up=True, opened=REGIONS)
        return close(t, pieces={"hollow-men": tuple(havens)}).world

    assert "door-17" not in after(HAVENS.split()[1:]).opened
    world = after(HAVENS.split())
    assert {"17", "58"} <= labels(world.opened, "door")
    assert "turning-point-3" not in world.rules
