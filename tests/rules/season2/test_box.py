import pytest

from rules.season2 import box
from rules.season2.catalogue import Link
from rules.season2.chores import Copy, chores
from rules.season2.records import AddResults, Result, SetCrossed, SetLink, SetPopulations, Tick
from rules.season2.records.markings import changed, markings
from rules.season2.unsealing import new_world
from rules.season2.world import Character
from tests.rules.season2.positions import campaign, check_wording

NEW = new_world()
LAGOS = [f"infection:lagos:{copy}" for copy in (1, 2, 3)]
CREWED = NEW.change(characters=(Character("c1", "farmer", "haven-north", ("farmer",)),))
SCARRED = CREWED.change_character("c1", stickers=("demoralized",), scratched=("blank", "scar"))


def to_do(before, after):
    return [(c.what.code, c.what.params, c.copy) for c in chores(markings(before), after)]


def codes(before, after):
    return [code.removeprefix("box-") for code, _params, _copy in to_do(before, after)]


def test_a_box_that_matches_needs_nothing():
    assert to_do(NEW, NEW) == []


def test_a_population_is_stuck_once_with_its_last_number():
    after = NEW.change(population=NEW.population | {"lagos": 1})
    assert to_do(NEW, after) == [
        ("box-population", {"place": "lagos", "before": 3, "number": 1}, None)
    ]


def test_the_copy_is_named_only_once_copies_differ():
    after = NEW.change(stuck=dict.fromkeys(LAGOS[:2], "well-stocked"))
    assert [copy for _code, _params, copy in to_do(NEW, after)] == [None, Copy("", 0, 0)]


def test_the_stickered_copy_is_the_one_destroyed():
    before = NEW.change(stuck={LAGOS[1]: "well-stocked"})
    after = before.change(cards=box.added((LAGOS[1],), NEW.cards), destroyed=(LAGOS[1],))
    assert to_do(before, after) == [("box-destroy", {"card": LAGOS[1]}, Copy("well-stocked", 0, 0))]


def test_a_production_box_is_crossed_off():
    ((code, params, _copy),) = to_do(NEW, NEW.cross_off("produce:8"))
    assert (code, params["card"], params["number"]) == ("box-cross", "produce:8", 1)


def test_a_scar_says_what_it_covers_and_the_dead_get_no_stickers():
    assert to_do(CREWED, SCARRED) == [
        ("box-expose", {"who": "c1", "number": 2}, None),
        ("box-cover", {"who": "c1", "term": "demoralized", "cause": "farmer"}, None),
    ]
    dead = SCARRED.change_character("c1", fate="died")
    assert to_do(CREWED, dead) == [("box-bury", {"who": "c1"}, None)]


def test_a_character_is_put_back_as_they_were():
    assert to_do(SCARRED.change_character("c1", fate="died"), CREWED) == [
        ("box-unbury", {"who": "c1"}, None),
        ("box-unexpose", {"who": "c1", "number": 1}, None),
        ("box-take", {"who": "c1", "term": "demoralized"}, None),
        ("box-give", {"who": "c1", "term": "farmer"}, None),
    ]


@pytest.mark.parametrize(
    ("entry", "there", "back"),
    [
        (SetPopulations({"lagos": 1}), "population", "population"),
        (SetCrossed("produce:8", 1), "cross", "uncross"),
        (SetLink(Link("cairo", "lagos", "line")), "line", "unlink"),
        (Tick("destroyed", LAGOS[0]), "destroy", "restore"),
        (AddResults((Result(won=True),)), "won", "unlog"),
    ],
)
def test_the_list_runs_in_both_directions(entry, there, back):
    t = campaign()
    before, after = t.world, t.play(entry).world
    assert (codes(before, after), codes(after, before)) == ([there], [back])
    for start, end in ((before, after), (after, before)):
        (chore,) = chores(markings(start), end)
        check_wording(chore.what)
        assert changed(markings(start), chore.changes) == markings(end)


def test_a_result_that_is_written_down_is_corrected_and_not_written_again():
    won, lost = (campaign().play(AddResults((Result(each),))).world for each in (True, False))
    assert codes(won, lost) == ["now-lost"]


def test_a_set_up_opens_nothing():
    assert box.cards_are_due(NEW)
    prepared, numbers = box.next_set_up(NEW, "january", 4)
    assert prepared.world == NEW
    assert (numbers.hand, numbers.piles) == (2, (8,) * 5)
