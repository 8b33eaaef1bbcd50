"""Voids, their undo and the box's list, on the worlds of a whole year."""

from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest

from rules.kernel.errors import IllegalMoveError
from rules.season2 import State
from rules.season2.catalogue import Link
from rules.season2.chores import chores
from rules.season2.records import (
    PARTS,
    ChangeStickers,
    Open,
    ReadUpTo,
    RestoreGame,
    SetExposure,
    SetLink,
    SetPopulations,
    Tick,
    VoidGame,
)
from rules.season2.records.follow_ups import follow_ups
from rules.season2.records.markings import changed, changes_between, markings
from rules.season2.records.statements import statements
from tests.rules.season2.legacy.test_records import _any_entry, essence, sample_games
from tests.rules.season2.positions import Table, campaign, check_wording
from tests.rules.season2.records.entering import tracked


def test_doing_the_list_leaves_nothing_to_do_between_any_two_months():
    worlds = [before for before, _state in sample_games()] + [sample_games()[-1][1].world]
    for one, other in (*pairwise(worlds), (worlds[0], worlds[-1])):
        for start, end in ((one, other), (other, one)):
            box = markings(start)
            for chore in chores(box, end):
                check_wording(chore.what)
                assert all(box.get(key) == old for key, (old, _new) in chore.changes.items())
                box = changed(box, chore.changes)
            assert chores(box, end) == []
            for fact in statements(changes_between(start, end), end):
                check_wording(fact)


def test_a_city_that_is_infested_as_printed_gets_no_sticker():
    t = campaign().play(Open("door-12"))
    listed = chores(markings(t.world), t.play(Open("package-7")).world)
    assert "kinshasa" in t.world.population
    assert not [chore for chore in listed if chore.what.params.get("term") == "infested"]


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_entered_after_a_game_outlasts_its_void_and_the_undo(seed):
    random = Random(seed)
    for before, state in sample_games()[1::2]:
        t, game = Table(state), state.world.games_begun
        for _entry in range(6):
            with suppress(IllegalMoveError):
                t.play(_any_entry(t.world, random))
        entered, everything = t.state, VoidGame(game, before, PARTS, state.world)
        kept = Table(entered).play(everything).world
        assert [key.split()[0] for key in changes_between(entered.world, kept)] == ["result"]
        voided = t.play(VoidGame(game, before, ended=state.world)).world
        assert essence(t.play(RestoreGame(1, entered, voided)).world) == essence(entered.world)


def test_an_entry_that_rests_on_the_voided_game_is_named_and_goes():
    t = campaign()
    before = t.world
    ended = tracked(t, "result").play(Tick("recon", "washington")).world
    t.play(SetLink(Link("chicago", "denver", "line"))).play(SetPopulations({"lagos": 2}))
    t.play(VoidGame(1, before, ended=ended))
    assert t.told("hand-dependent")
    assert t.told("fixed-link", place="chicago", to="denver")
    assert ("denver" in t.world.population, t.world.population["lagos"]) == (False, 2)


def offered(t, entry, history=()):
    before = t.world
    return follow_ups(before, t.play(entry).world, lambda: history)


def test_a_city_that_was_never_empty_need_not_stay_infested_or_set_off_a_turning_point():
    t = campaign().play(ReadUpTo("card-01-06"))
    start = t.world
    tracked(t, "result").play(SetPopulations({"lagos": 0}))
    t.play(Tick("turning-points", "turning-point-1"))
    t = Table(State(world=t.world.change(calendar=sample_games()[1][1].world.calendar)))
    assert t.world.listed("infested") == ("lagos",)
    for offer in offered(t, SetPopulations({"lagos": 3}), [start]):
        t.play(offer.reversal)
    assert not t.world.listed("infested")
    assert ("door-a" in t.world.opened, "turning-point-1" in t.world.rules) == (False, True)


def test_a_city_that_was_infested_before_it_emptied_stays_so():
    t = campaign().play(Open("door-a")).play(Open("door-12")).play(Tick("infested", "lagos"))
    earlier = t.world
    t.play(SetPopulations({"lagos": 0}))
    assert offered(t, SetPopulations({"lagos": 1}), [earlier]) == []


def test_a_box_that_showed_no_scar_offers_to_take_the_scar_off():
    t = campaign().play(SetExposure("c1", ("scar",))).play(ChangeStickers("c1", ("hoarder",)))
    (offer,) = offered(t, SetExposure("c1", ("blank",)))
    assert t.play(offer.reversal).world.character("c1").stickers == ("administrator",)


def test_a_search_that_was_not_made_offers_to_take_back_what_it_brought():
    t = campaign().play(Open("package-5")).play(Open("door-12"))
    t.play(SetLink(Link("santiago", "sao-paulo", "line")))
    before = t.world
    t.play(Tick("searched", "city:santiago:1/land-box"))
    for offer in offered(t, Tick("searched", "city:santiago:1/land-box", on=False), [before]):
        t.play(offer.reversal)
    assert changes_between(before, t.world) == {}
