from rules.season2 import CloseGame, GameResult
from rules.season2.records import (
    AddResults,
    ChangeRationing,
    RestoreGame,
    Result,
    SetCrossed,
    SetExposure,
    SetJob,
    SetPopulations,
    SetResult,
    StrikeResult,
    VoidGame,
)
from tests.rules.season2.positions import campaign, table
from tests.rules.season2.records.entering import tracked, warned


def results(letters):
    return AddResults(tuple(Result(each != "L", prologue=each == "P") for each in letters))


def rows(t):
    return [(row.month[:3], row.attempt, row.rationing) for row in t.world.calendar]


def standing(t):
    return t.world.month, t.world.attempt, t.world.rationing


def test_entered_results_follow_the_calendar_rules():
    t = campaign().play(results("PLWLLW"))
    assert rows(t) == [
        *(("pro", 1, 4), ("jan", 1, 4), ("jan", 2, 6)),
        *(("feb", 1, 4), ("feb", 2, 6), ("mar", 1, 8)),
    ]
    assert standing(t) == ("april", 1, 6)
    assert {row.grid_cities for row in t.world.calendar} == {None}


def test_a_changed_result_moves_all_later_games():
    t = campaign().play(results("WWL"))
    assert "unit-lost" in warned(t, SetResult(1, won=False))
    assert rows(t) == [("jan", 1, 4), ("jan", 2, 6), ("feb", 1, 4)]
    assert standing(t) == ("february", 2, 6)
    assert t.told("hand-moved", cause="february", month="january", number=2)


def test_a_struck_row_closes_the_gap():
    t = campaign().play(results("LWW")).play(StrikeResult(1))
    assert rows(t) == [("jan", 1, 4), ("feb", 1, 2)]
    assert standing(t) == ("march", 1, 0)


def test_rationing_that_was_changed_by_hand_survives_an_amendment():
    t = campaign().play(results("L")).play(ChangeRationing(7, " A {new} player "))
    assert t.told("hand-reason", reason="A {new} player")
    t.play(SetResult(1, won=True))
    assert standing(t) == ("february", 1, 3)


def test_rationing_needs_a_reason_and_a_level_that_exists():
    assert campaign().refuses(ChangeRationing(5, " ")) == "hand-no-reason"
    assert campaign().refuses(ChangeRationing(11, "Hard")) == "out-of-range"


def test_the_year_has_twelve_months_and_can_be_reopened():
    t = campaign().play(results("L" + "W" * 12))
    assert t.world.month is None
    assert t.refuses(results("W")) == t.refuses(SetResult(1, won=True)) == "hand-too-many-games"
    assert standing(t.play(SetResult(13, won=False))) == ("december", 2, 2)


def test_results_are_entered_once_and_between_games():
    entry = AddResults((Result(won=True),), seen=0)
    assert campaign().play(entry).refuses(entry) == "hand-conflict"
    assert table().refuses(results("W")) == "hand-between-games"


def test_voiding_keeps_only_the_chosen_parts():
    t = campaign()
    before = t.world
    tracked(t, "decks").play(SetPopulations({"lagos": 1})).play(SetExposure("c1", ("blank",)))
    t.play(VoidGame(1, before, keep=("scratched",)))
    assert t.world == before.change(games_begun=1).change_character("c1", scratched=("blank",))
    assert (t.asking, t.seats, t.tracked) == (None, [], "")
    assert t.refuses(VoidGame(1, before)) == "hand-not-latest"


def test_a_job_corrected_during_a_voided_game_stays_with_its_own_boxes():
    t = campaign()
    before = t.world
    tracked(t, "result").play(SetJob("c1", "farmer")).play(SetExposure("c1", ("blank",)))
    first = t.play(VoidGame(1, before, keep=("scratched",))).world.character("c1")
    assert (first.stickers, first.scratched) == (("farmer",), ("blank",))


def closed(t, **result):
    t.play(CloseGame(GameResult(**result)))
    while t.prompt:
        t.play(t.prompt.answers[-1])
    return t.world


def test_a_box_crossed_off_after_a_voided_game_is_the_only_one():
    t = campaign()
    before = t.world
    ended = tracked(t, "result").play(SetCrossed("produce:8", 1)).world
    t.play(SetCrossed("produce:8", 2)).play(VoidGame(1, before, ended=ended))
    assert t.world.crossed == {"produce:8": 1}
    assert not t.told("hand-dependent")


def test_a_result_amended_after_the_voided_game_decides_what_is_played_again():
    t = campaign().play(results("W"))
    before, ended = t.world, closed(t, won=True)
    t.play(SetResult(1, won=False)).play(VoidGame(2, before, ended=ended))
    assert standing(t) == ("january", 2, 6)


def test_a_running_game_that_was_voided_goes_on_where_it_stood():
    t = table()
    running = t.state
    voided = t.play(VoidGame(running.world.games_begun, running.world)).world
    t.play(SetPopulations({"lagos": 5})).play(RestoreGame(1, running, voided))
    assert (t.seats, t.state.agenda) == (running.seats, running.agenda)
    assert t.world.population["lagos"] == 5


def test_a_void_is_not_undone_once_the_month_has_been_played_again():
    t = campaign()
    before, _ended, state = t.world, closed(t, won=True), t.state
    voided = t.play(VoidGame(1, before)).world
    closed(t, won=False)
    assert t.refuses(RestoreGame(1, state, voided)) == "hand-moved-on"
