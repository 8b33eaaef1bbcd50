from rules.season2 import box
from rules.season2.unsealing import new_world
from rules.season2.world import Character

NEW = new_world()
LAGOS = [f"infection:lagos:{copy}" for copy in (1, 2, 3)]


def to_do(before, after):
    return [(c.what.code, c.what.params, c.copy) for c in box.chores(before, after)]


def test_a_box_that_matches_needs_nothing():
    assert box.chores(NEW, NEW) == []


def test_a_population_is_stuck_once_with_its_last_number():
    after = NEW.change(population=NEW.population | {"lagos": 1})
    assert to_do(NEW, after) == [
        ("box-population", {"place": "lagos", "before": 3, "number": 1}, None)
    ]


def test_the_copy_is_named_only_once_copies_differ():
    after = NEW.change(stuck=dict.fromkeys(LAGOS[:2], "well-stocked"))
    assert [copy for _code, _params, copy in to_do(NEW, after)] == [None, box.Copy("", 0, 0)]


def test_the_stickered_copy_is_the_one_destroyed():
    before = NEW.change(stuck={LAGOS[1]: "well-stocked"})
    after = before.change(cards=box.added((LAGOS[1],), NEW.cards), destroyed=(LAGOS[1],))
    assert to_do(before, after) == [
        ("box-destroy", {"card": LAGOS[1]}, box.Copy("well-stocked", 0, 0))
    ]


def test_a_production_box_is_crossed_off():
    ((code, params, _copy),) = to_do(NEW, NEW.cross_off("produce:8"))
    assert (code, params["card"], params["number"]) == ("box-cross", "produce:8", 1)


def test_a_scar_says_what_it_covers_and_the_dead_get_no_stickers():
    before = NEW.change(characters=(Character("c1", "farmer", "haven-north", ("farmer",)),))
    scarred = before.change_character("c1", stickers=("demoralized",), scratched=("blank", "scar"))
    assert to_do(before, scarred) == [
        ("box-expose", {"who": "c1", "number": 2}, None),
        ("box-cover", {"who": "c1", "term": "demoralized", "cause": "farmer"}, None),
    ]
    dead = scarred.change_character("c1", fate="died")
    assert to_do(before, dead) == [("box-bury", {"who": "c1"}, None)]


def test_a_set_up_opens_nothing():
    assert box.cards_are_due(NEW)
    prepared, numbers = box.next_set_up(NEW, "january", 4)
    assert prepared.world == NEW
    assert (numbers.hand, numbers.piles) == (2, (8,) * 5)
