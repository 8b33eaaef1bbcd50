import pytest

from rules import season2
from rules.season2.catalogue import Link
from rules.season2.records import (
    ChangeStickers,
    ConflictError,
    SetCardSticker,
    SetCrossed,
    SetExposure,
    SetFate,
    SetHome,
    SetJob,
    SetLink,
    SetPopulations,
    TakeBack,
    Tick,
    Together,
    ledgers,
)
from tests.rules.season2.positions import campaign, table
from tests.rules.season2.records.entering import tracked, warned

SCARRED = Together((SetExposure("c1", ("scar",)), ChangeStickers("c1", ("hoarder",))))


def first(t):
    return t.world.character("c1")


def test_a_scar_with_its_box_needs_no_warning_and_leaves_the_sheet():
    t = campaign()
    assert warned(t, SCARRED) == []
    assert (first(t).scratched, first(t).stickers) == (("scar",), ("administrator", "hoarder"))
    assert "hoarder" not in t.world.stickers


def test_a_scar_without_its_box_or_its_sticker_is_warned_about_and_accepted():
    t = campaign().play(SCARRED)
    assert warned(t, ChangeStickers("c2", ("hoarder",))) == ["none-left", "no-scar-box"]
    assert "hoarder" in t.world.character("c2").stickers


def test_the_sheets_never_hold_more_copies_than_were_printed():
    t = campaign().play(SCARRED).play(ChangeStickers("c2", ("hoarder",)))
    t.play(ChangeStickers("c2", remove=("hoarder",)))
    assert t.world.stickers.count("hoarder") == 0
    t.play(ChangeStickers("c1", remove=("hoarder",)))
    assert t.world.stickers.count("hoarder") == 1


def test_a_sixth_sticker_has_to_cover_one_which_is_then_gone_for_good():
    t = campaign().play(ChangeStickers("c1", ("architect", "helmsman", "courier", "broker")))
    assert t.refuses(ChangeStickers("c1", ("hoarder",))) == "hand-card-full"
    t.play(ChangeStickers("c1", ("hoarder",), cover=("helmsman",)))
    assert first(t).stickers == ("administrator", "architect", "hoarder", "courier", "broker")
    assert "helmsman" not in t.world.stickers


def test_a_job_that_comes_off_does_not_call_for_a_new_character():
    t = campaign().play(ChangeStickers("c1", remove=("administrator",)))
    assert season2.open_jobs(t.world) == []


def test_a_track_has_seven_boxes_of_three_kinds():
    t = campaign()
    assert t.refuses(SetExposure("c1", ("blank",) * 8)) == "hand-track-full"
    assert t.refuses(SetExposure("c1", ("heart",))) == "unknown"
    assert warned(t, SetExposure("c1", ("skull", "blank"))) == ["past-skull"]


def test_a_death_keeps_its_place_and_can_be_taken_back():
    t = campaign()
    assert warned(t, SetFate("c1", "died", "lagos")) == ["no-skull"]
    assert (first(t).fate, first(t).died_at) == ("died", "lagos")
    t.play(SetFate("c1", ""))
    assert (first(t).fate, first(t).died_at) == ("", "")


def test_a_death_on_screen_empties_the_seat_as_the_skull_would():
    t = table(at="lagos", hand="london", cubes=2, job="farmer")
    who = t.who(0)
    t.play(SetFate(who, "died"))
    assert (t.world.character(who).died_at, t.hand(), t.me.cubes) == ("lagos", [], 0)
    assert t.asking == "who-plays"


@pytest.mark.parametrize("depth", ["result", "decks"])
def test_a_death_at_a_table_asks_who_plays_on(depth):
    t = tracked(campaign(), depth).play(SetFate("c1", "died", "cairo"))
    t.choose(who="c5")
    assert t.cast == ("c1", "c2", "c5")
    assert t.agenda[-1].at_rest


def test_a_death_that_is_taken_back_at_once_asks_for_nobody_else():
    t = tracked(campaign(), "result").play(SetFate("c1", "died")).play(SetFate("c1", ""))
    assert (t.asking, t.who(0)) == ("tracking-result", "c1")


def test_two_characters_exchange_jobs():
    t = campaign().play(SetJob("c1", "farmer")).play(SetHome("c1", "haven-strait"))
    assert (first(t).stickers, first(t).home) == (("farmer",), "haven-strait")
    assert t.world.character("c3").job == "administrator"


def test_a_sticker_changes_one_copy_of_a_card():
    t = campaign()
    assert warned(t, SetCardSticker("infection:lagos:2", "well-stocked")) == []
    assert t.world.stuck == {"infection:lagos:2": "well-stocked"}
    assert t.world.stickers.count("well-stocked") == 1
    t.play(SetCardSticker("infection:lagos:2", ""))
    assert (t.world.stuck, t.world.stickers.count("well-stocked")) == ({}, 2)
    assert warned(t, SetCardSticker("city:lagos:1", "well-stocked")) == ["no-slot"]


def test_a_production_card_is_destroyed_with_its_last_box():
    t = campaign().play(SetCrossed("produce:4", 1))
    assert "produce:4" in t.world.cards
    assert t.play(SetCrossed("produce:4", 2)).world.destroyed == ("produce:4",)
    assert t.play(SetCrossed("produce:4", 0)).world.destroyed == ()
    assert t.refuses(SetCrossed("produce:4", 3)) == "out-of-range"


def test_on_screen_a_card_is_destroyed_where_it_lies_but_not_inside_the_player_deck():
    t = table(hand="airlift").play(Tick("destroyed", "airlift"))
    assert t.hand() == []
    assert t.refuses(Tick("destroyed", "city:cairo:1")) == "hand-in-the-deck"


def test_of_equal_infection_cards_the_discarded_one_is_destroyed():
    t = table(infection_discards="infection:lagos:1").play(Tick("destroyed", "infection:lagos:3"))
    assert t.infection_discard == ()
    assert sum("lagos" in card for card in t.infection_deck.cards) == 2


def test_on_screen_nothing_is_entered_in_the_middle_of_a_draw():
    assert table().end_turn(draw="").refuses(SCARRED) == "not-here"


def test_the_prologue_is_warned_about():
    assert warned(table(month="prologue"), SetPopulations({"lagos": 2})) == ["in-prologue"]


def test_a_link_that_the_rules_do_not_allow_is_warned_about():
    t, link = campaign(), Link("cairo", "london", "line")
    assert warned(t, SetLink(link)) == ["odd-link"]
    assert "london" in t.world.neighbours("cairo")
    assert warned(t, SetLink(Link("cairo", "tripoli", "lane"), drawn=False)) == ["printed-link"]


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        (SetPopulations({"lagos": 4}, {"lagos": 3}), SetPopulations({"lagos": 2}, {"lagos": 3})),
        (SetExposure("c1", ("blank",), ()), SetExposure("c1", ("scar",), ())),
        (SetCrossed("produce:7", 1, 0), SetCrossed("produce:7", 2, 0)),
        (SetFate("c1", "died", "lagos", ("", "")), SetFate("c1", "died", "cairo", ("", ""))),
        (
            SetCardSticker("city:lagos:1", "foundations", ""),
            SetCardSticker("city:lagos:1", "infrastructure", ""),
        ),
    ],
)
def test_two_edits_of_one_value_conflict_and_a_repeat_does_nothing(mine, theirs):
    t = campaign().play(SCARRED.entries[1]).play(theirs)
    with pytest.raises(ConflictError):
        season2.apply(t.state, mine)
    again = season2.apply(t.state, theirs)
    assert (again.state.world, again.facts) == (t.world, [])


def test_an_unopened_box_has_only_recons_and_destroyed_cards_to_tick():
    t = campaign()
    assert [ledger.id for ledger in ledgers(t.world)] == ["recon", "destroyed"]


def test_taking_an_entry_back_leaves_later_ones():
    t = campaign()
    before, after = t.world, t.play(SCARRED).world
    t.play(ChangeStickers("c1", ("runner",))).play(SetPopulations({"lagos": 5}))
    t.play(TakeBack(1, before, after))
    assert (first(t).scratched, first(t).stickers) == ((), ("administrator", "runner"))
    assert ("hoarder" in t.world.stickers, t.world.population["lagos"]) == (True, 5)


def test_an_entry_whose_value_has_changed_again_is_not_taken_back():
    t = campaign()
    before, after = t.world, t.play(SetPopulations({"lagos": 5})).world
    t.play(SetPopulations({"lagos": 6}))
    assert t.refuses(TakeBack(1, before, after)) == "hand-in-use"
