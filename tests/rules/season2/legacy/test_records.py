from contextlib import suppress
from functools import cache
from random import Random

import pytest

from rules import season2
from rules.kernel.errors import IllegalMoveError
from rules.season2 import recording, tracker
from rules.season2.catalogue import CONTENTS, LEGACY_DECK, Link
from rules.season2.records import (
    PARTS,
    AddResults,
    ChangeStickers,
    Close,
    Open,
    ReadUpTo,
    Result,
    SetCardSticker,
    SetCount,
    SetCrossed,
    SetLink,
    SetPopulations,
    SetResult,
    TakeBack,
    Tick,
    Together,
    VoidGame,
    cards_due,
    labelled,
    ledgers,
)
from tests.rules.season2.legacy.late_play import spoilers
from tests.rules.season2.legacy.recorded import SAMPLE
from tests.rules.season2.positions import Table, campaign, names, table
from tests.rules.season2.records.entering import tracked, warned

SEALED = [id for id, each in CONTENTS.items() if each.kind in ("package", "door")]


def wins(count):
    return AddResults((Result(won=True),) * count)


def essence(world):
    """A world, whatever the order in which things came about."""
    unordered = ("opened", "regions", "grid", "cards", "destroyed", "stickers", "rules")
    plain = ("month", "attempt", "rationing", "calendar", "population", "cubes", "stuck", "crossed")
    return {
        **{name: sorted(getattr(world, name)) for name in (*unordered, "objectives", "known")},
        **{name: getattr(world, name) for name in plain},
        "links": set(world.links),
        "crew": [
            (c.job, c.home, sorted(c.stickers), c.scratched, c.fate) for c in world.characters
        ],
        "lists": {name: len(held) for name, held in world.lists.items() if held},
    }


def test_a_recon_opens_its_package_with_no_seats_and_no_question():
    t = campaign()
    assert warned(t, Tick("recon", "washington")) == ["recon-reveals"]
    assert {"package-1", "door-66", "door-j", "door-l"} < set(t.world.opened)
    assert "chicago" in t.world.grid
    assert "decontamination-kit" in t.world.cards
    assert (t.asking, t.player_discard) == (None, ())


def test_a_forced_package_loses_its_event():
    assert campaign().play(Open("package-1", forced=True)).world.destroyed == (
        "decontamination-kit",
    )


def test_opening_by_label_warns_of_the_reveal_and_of_being_early():
    assert warned(campaign(), Open(labelled("package", " 01"))) == ["reveals"]
    assert warned(campaign(), Open(labelled("door", "k"))) == ["reveals", "early"]
    assert labelled("card", "3 6") == "card-03-06"
    with pytest.raises(IllegalMoveError):
        labelled("door", "15")


def test_at_a_table_that_tracks_decks_new_cards_go_where_the_rules_put_them():
    t = tracked(campaign(), "decks").play(Tick("recon", "cairo"))
    assert set(t.game_end_area) == {"infection:baghdad:1", "infection:baghdad:2"}
    assert {f"gather:{n}" for n in range(1, 5)} < set(t.infection_discard)
    assert t.agenda[-1].at_rest


@pytest.mark.parametrize("sealed", SEALED)
def test_whatever_is_opened_by_mistake_can_be_sealed_again(sealed):
    t = campaign()
    before = t.world
    assert essence(t.play(Open(sealed)).play(Close(sealed)).world) == essence(before)


def test_sealing_one_package_leaves_the_doors_that_another_opened():
    t = campaign().play(Open("package-1")).play(Open("package-5")).play(Close("package-1"))
    assert "door-j" in t.world.opened
    assert "chicago" not in t.world.population


def test_a_package_that_is_in_use_stays_open():
    t = campaign().play(Open("package-1")).play(ChangeStickers("c1", ("weak",)))
    assert t.refuses(Close("package-1")) == "hand-used"


def test_reading_up_to_may_forces_only_what_was_not_earned():
    t = campaign().play(wins(4)).play(Tick("recon", "washington"))
    assert cards_due(t.world)[-1] == "card-04-03"
    assert cards_due(t.world, "may")[-1] == "card-05-02"
    assert warned(t, ReadUpTo("card-04-03")) == ["reveals"]
    assert t.world.destroyed == ("strategic-reserves",)
    assert "recon-north-america" not in t.world.objectives


def test_the_whole_deck_can_be_read_and_put_back():
    t = campaign()
    before = t.world
    assert warned(t, ReadUpTo(LEGACY_DECK[-1].id)) == ["reveals", "ahead"]
    assert "frankfurt" not in t.world.population
    assert t.asking is None
    assert essence(t.play(ReadUpTo("")).world) == essence(before)


def test_an_amendment_says_where_the_deck_and_the_calendar_part():
    t = campaign().play(wins(3)).play(ReadUpTo("card-03-11"))
    assert warned(t, SetResult(1, won=False)) == ["unit-lost", "read-early"]
    t = campaign().play(AddResults((Result(False), Result(True)))).play(ReadUpTo("card-01-11"))
    amend = SetResult(1, won=True)
    assert "hand-still-due" in [each.code for each in amend.warnings(t.state)]
    assert "still-due" not in warned(t, Together((amend, ReadUpTo("card-02-10"))))


def test_an_amendment_recomputes_the_score():
    t = campaign().play(AddResults((Result(False), *(Result(True),) * 12)))
    t.play(ReadUpTo(LEGACY_DECK[-1].id)).play(SetResult(2, won=False))
    (score,) = t.told("hand-score")[-1:]
    assert score.params["before"] - score.params["number"] == 30


def test_a_search_keeps_its_companion_or_its_lab_but_nothing_that_passes():
    t = table(opened="package-1 package-5", grid="denver santiago", stockpile=10)
    t.play(Tick("searched", "city:denver:1/land-box"))
    assert t.world.stuck == {"city:denver:1": "logistics-expert"}
    t.play(Tick("searched", "city:chicago:1/land-box"))
    assert (t.supplies, t.asking) == ({}, table().asking)
    t.play(Tick("searched", "city:buenos-aires:1/land-box"))
    assert "opal-lab" in t.world.rules
    assert (t.world.characters[-1].job, t.world.characters[-1].home) == (
        "immunologist",
        "buenos-aires",
    )
    assert t.play(Tick("searched", "city:santiago:1/land-box")).world.listed("infested") == (
        "santiago",
    )


def test_a_legal_link_needs_no_warning_and_brings_its_city_and_cards():
    t = campaign().play(Open("package-1"))
    assert warned(t, SetLink(Link("denver", "chicago", "line"))) == []
    assert "city:denver:2" in t.world.cards
    assert warned(t, SetLink(Link("chicago", "mexico-city", "line"))) == ["odd-link"]


def test_a_link_that_others_hang_on_is_not_taken_back():
    t = campaign().play(Open("package-1"))
    before, after = t.world, t.play(SetLink(Link("chicago", "denver", "line"))).world
    t.play(SetLink(Link("denver", "los-angeles", "line")))
    assert t.refuses(TakeBack(1, before, after)) == "hand-in-use"


def test_a_carrier_fills_two_slots_with_one_sticker():
    t = campaign().play(Open("door-22")).play(ChangeStickers("c1", ("carrier",)))
    assert t.world.character("c1").free_slots == 2
    assert t.world.stickers.count("carrier") == 3


def test_the_third_boost_destroys_its_card():
    t = campaign().play(ReadUpTo("card-02-06")).play(Tick("turning-points", "turning-point-2"))
    assert "emergency-rations" not in t.play(SetCount("emergency-rations", 3)).world.rules
    assert "emergency-rations" in t.play(SetCount("emergency-rations", 1)).world.rules


def test_a_sealed_ledger_cannot_be_used():
    assert campaign().refuses(Tick("box-six", "city:lagos:1")) == "unknown"


@cache
def sample_games():
    """Each game of the sample campaign: the world before it, and the state after."""
    games, last = [], season2.new_campaign()
    for _move, state in recording.play(recording.read(SAMPLE.read_bytes())):
        if state.agenda and not last.agenda:
            before = last.world
        if last.agenda and not state.agenda:
            games.append((before, state))
        last = state
    return games


def test_voiding_any_game_of_a_year_with_nothing_kept_restores_the_world():
    for before, state in sample_games():
        game = state.world.games_begun
        voided = Table(state).play(VoidGame(game, before)).world
        assert voided == before.change(games_begun=game)


def test_all_that_a_year_on_screen_changes_can_be_entered_by_hand():
    for before, state in sample_games():
        kept = Table(state).play(VoidGame(state.world.games_begun, before, PARTS)).world
        dates = {name: getattr(before, name) for name in ("month", "attempt", "rationing")}
        assert essence(kept) == essence(state.world.change(calendar=before.calendar, **dates))


def test_any_choice_of_what_stays_leaves_a_sound_world():
    random = Random(1)
    for before, state in sample_games():
        keep = tuple(random.sample(PARTS, random.randint(1, 4)))
        t = Table(state).play(VoidGame(state.world.games_begun, before, keep))
        assert ("opened" in keep) <= (set(t.world.opened) == set(state.world.opened))


def test_ledgers_name_nothing_that_is_sealed():
    for world, _state in sample_games():
        offered = ledgers(world)
        items = [item for each in offered for item in each.items(world)]
        assert not spoilers(world, [text for each in offered for text in (each.name, each.hint)])
        assert {item.place for item in items} <= {"", *world.population}
        assert {item.term for item in items} <= {"", *world.known, *_PLAIN_WORDS}


_PLAIN_WORDS = ("land-box", "sea-box", "red", "black", "yellow", "blue")


def _any_entry(world, random):
    ledger = random.choice(ledgers(world))
    items, places = ledger.items(world), list(world.population)
    return random.choice(
        [
            *[Tick(ledger.id, random.choice(items).id, random.random() < 0.7) for _ in items[:6]],
            SetCount(ledger.id, random.randint(0, 3)),
            Open(random.choice(SEALED), random.random() < 0.5),
            Close(random.choice(world.opened)),
            ReadUpTo(random.choice(LEGACY_DECK).id),
            SetLink(Link(*random.sample(places, 2), "line")),
            SetLink(random.choice(world.links), drawn=False),
            SetPopulations({random.choice(places): random.randint(0, 2)}),
            SetCardSticker(random.choice(world.cards), random.choice(("", "lockdown"))),
            SetCrossed("produce:4", random.randint(0, 2)),
        ]
    )


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("where", ["between", "result", "decks", "screen"])
def test_random_entries_keep_every_invariant_and_can_each_be_taken_back(where, seed):
    random, made = Random(f"{where}{seed}"), 0
    t = table() if where == "screen" else campaign()
    if where in ("result", "decks"):
        tracked(t, where)
    for _entry in range(150):
        before, entry = t.world, _any_entry(t.world, random)
        with suppress(IllegalMoveError):
            warned(t, entry)
            made += t.world != before
            if where != "screen":
                undone = Table(t.state).play(TakeBack(1, before, t.world))
                assert essence(undone.world) == essence(before)
    assert made > 30


@pytest.mark.parametrize("depth", ["result", "decks"])
def test_a_line_drawn_to_frankfurt_just_before_it_falls_goes_with_it(depth):
    t = Table(campaign(month="june", read_up=True).state, routine=False)
    t.play(tracker.StartTracking(2, depth))
    assert "door-21" in t.world.opened
    t.play(SetLink(Link("frankfurt", "london", "line"))).do("carry-on")
    assert "frankfurt" not in (*t.world.population, *t.world.grid, *t.world.neighbours("london"))
    assert "frankfurt" not in names((*t.world.cards, *t.player_discard, *t.game_end_area))
    assert names(t.world.destroyed).count("frankfurt") == 4
