import pytest

from rules import season2
from rules.kernel.prompts import Answer
from rules.season2 import CloseGame, GameResult, StartGame
from rules.season2.game_end import production_units
from rules.season2.hooks import FEATURES
from tests.rules.season2.positions import HOME, Table, campaign, table


def closed(t=None, *, won=False, **result):
    """A campaign that waits for production units to be spent, from a result alone."""
    return (t or campaign()).play(CloseGame(GameResult(won, **result)))


def test_step_1_shrinks_places_with_plague_and_grows_cities_with_centres():
    t = campaign(population={"tripoli": 8, "istanbul": 8, "haven-strait": 0})
    plague = ("lagos", "cairo", "istanbul", HOME, "haven-strait")
    closed(t, plague=plague, pieces={"centre": ("cairo", "london", "tripoli", "istanbul")})
    changed = {place: size for place, size in t.world.population.items() if size != 3}
    assert changed == {
        "lagos": 2,
        HOME: 2,
        "london": 4,
        "tripoli": 8,
        "istanbul": 8,
        "haven-strait": 0,
    }


def test_three_plague_cubes_still_cost_only_one_population():
    assert table(plague={"lagos": 3}, deck="").end_turn("").world.population["lagos"] == 2


def test_step_2_reads_past_a_pause_card_and_never_past_a_stop():
    t = closed().do("commit")
    assert t.world.legacy_cards_read == 11
    assert closed(t).do("commit").world.legacy_cards_read == 11


def test_step_3_returns_the_infection_cards_in_the_game_end_area():
    t = table(deck="", infection_deck="lagos").end_turn("").do("commit")
    assert len(t.play(StartGame(2)).do("supply").infection_deck.cards) == 27


@pytest.mark.parametrize(
    ("cities", "units"),
    [
        (1, 3),
        (10, 3),
        (11, 4),
        (16, 4),
        (17, 5),
        (24, 5),
        (25, 6),
        (33, 6),
        (34, 7),
        (42, 7),
        (43, 8),
    ],
)
def test_step_4_counts_grid_cities_but_not_havens_and_adds_one_for_a_win(cities, units):
    world = campaign().world.change(grid=(HOME, *["lagos"] * cities))
    assert production_units(world, won=False) == units
    assert production_units(world, won=True) == units + 1


def test_the_printed_prices():
    assert closed(won=True).view().shop.prices == {
        **dict.fromkeys(("architect", "helmsman", "courier", "supplier"), 3),
        **dict.fromkeys(("broker", "coordinator", "infrastructure"), 2),
        **dict.fromkeys(("record-keeper", "runner", "foundations", "well-stocked"), 1),
        **dict.fromkeys(("lockdown", "population"), 1),
    }


def test_a_basket_changes_nothing_until_it_is_committed():
    t = closed(won=True)
    before = t.world
    t.do("architect", who="c2").do("population", place="lagos")
    assert {answer.verb for answer in t.prompt.answers} == {"put-back", "commit"}
    t.do("put-back", count=1).do("population", place="lagos").do("runner", who="c1")
    assert t.world == before
    t.do("commit")
    assert (t.world.population["lagos"], t.world.character("c1").stickers[-1]) == (5, "runner")
    assert ("architect" in t.world.stickers, "runner" in t.world.stickers) == (True, False)
    assert t.told("units-unspent", units=1)
    assert t.refuses(Answer("commit")) == "not-now"
    assert closed(t).view().shop.units == 3


def test_an_ability_needs_a_living_character_with_a_free_slot_whether_or_not_they_played():
    t = campaign()
    full = ("farmer", "hoarder", "obsessed", "broker", "courier")
    t.state.world = t.world.change_character("c1", fate="died").change_character(
        "c2", stickers=full
    )
    assert closed(t, characters=("c1", "c2")).offered("runner", "who") == {"c3", "c4", "c5"}
    assert not t.do("runner").can("runner")


def test_a_card_upgrade_fits_one_free_card_of_its_kind():
    t = closed()
    assert (len(t.answers("foundations")), len(t.answers("lockdown"))) == (36, 27)
    t.do("well-stocked", card="infection:lagos:2")
    assert not t.can("lockdown", card="infection:lagos:2")
    t.do("well-stocked", card="infection:cairo:1")
    assert not t.can("well-stocked")
    assert t.do("put-back", count=2).do("commit").world.stuck == {
        "infection:lagos:2": "well-stocked"
    }


def test_cities_off_the_grid_take_no_card_upgrades():
    t = closed(campaign(opened=("package-1",)))
    assert {card.split(":")[1] for card in t.offered("lockdown", "card")} <= set(t.world.grid)


@pytest.mark.parametrize(
    ("place", "size", "price"), [("lagos", 0, 2), (HOME, 0, 1), ("lagos", 7, 1)]
)
def test_population_costs_one_unit_or_two_for_a_city_at_nought(place, size, price):
    t = closed(campaign(population={place: size})).do("population", place=place)
    assert t.view().shop.basket.left == 3 - price
    assert t.can("population", place=place) == (size < 7)
    assert t.do("commit").world.population[place] == size + 1


@pytest.mark.parametrize(
    ("before", "won", "after"),
    [
        (("january", 1, 4), True, ("february", 1, 2)),
        (("january", 1, 4), False, ("january", 2, 6)),
        (("january", 2, 6), True, ("february", 1, 4)),
        (("january", 2, 6), False, ("february", 1, 8)),
        (("may", 1, 1), True, ("june", 1, 0)),
        (("may", 1, 9), False, ("may", 2, 10)),
        (("december", 1, 4), False, ("december", 2, 6)),
        (("december", 1, 4), True, (None, 1, 2)),
        (("december", 2, 4), False, (None, 1, 6)),
    ],
)
def test_the_calendar_and_rationing(before, won, after):
    month, attempt, rationing = before
    world = closed(campaign(month=month, attempt=attempt, rationing=rationing), won=won)
    world = world.do("commit").world
    assert (world.month, world.attempt, world.rationing) == after
    (row,) = world.calendar
    assert (row.month, row.attempt, row.rationing, row.won) == (*before, won)
    # January cannot be won without its recon, which connects a tenth city.
    assert row.grid_cities == (10 if won and month == "january" else 9)


@pytest.mark.parametrize(("prologue", "month"), [(False, "january"), (True, "prologue")])
def test_a_game_closed_from_a_bare_result_has_its_month_and_a_seat(prologue, month):
    t = Table(campaign().state, routine=False).play(CloseGame(GameResult(False, prologue=prologue)))
    while t.asking:
        assert (t.view().month, len(t.view().seats)) == (month, 1)
        t.play(t.prompt.answers[-1])
    assert t.view().month == t.world.calendar[0].month == month


def test_three_prologues_change_nothing_but_the_calendar():
    t = campaign()
    before = t.world
    for won in (True, False, False):
        closed(t, won=won, prologue=True, plague=("lagos",), pieces={"centre": ("cairo",)})
    assert t.world.change(calendar=(), games_begun=0) == before
    assert [(row.month, row.rationing) for row in t.world.calendar] == [("prologue", 4)] * 3


def test_losing_early_january_keeps_scars_upgrades_and_the_legacy_cards_read():
    t = table("lagos", plague={"lagos": 1}, deck="", begin=True).reveal("scar")
    t.choose(pick="hoarder").choose(pick="free-slot").end_turn("")
    t.do("runner", who="c1").do("commit").play(StartGame(2))
    assert t.world.character("c1").stickers == ("hoarder", "runner")
    assert (t.month, t.world.rationing, t.world.legacy_cards_read) == ("january", 6, 11)
    assert (t.plague, t.incidents, t.world.population["lagos"]) == ({}, 0, 2)


def test_the_steps_resume_from_a_save_at_any_point_and_apply_once():
    t = Table(campaign().state, routine=False).play(CloseGame(GameResult(False, plague=("lagos",))))
    steps = []
    while t.asking:
        steps.append(t.view().game_end_step)
        t.state = season2.load(season2.dump(t.state))
        t.play(t.prompt.answers[-1])
    assert list(dict.fromkeys(steps)) == [0, 1, 2, 3, 4]
    assert (t.world.population["lagos"], t.world.rationing, len(t.world.calendar)) == (2, 6, 1)


def test_a_result_without_an_ending_can_still_be_worded():
    assert closed().told("game-lost")[0].params["term"] in FEATURES


@pytest.mark.parametrize(
    "wrong",
    [
        {"plague": ("atlantis",)},
        {"pieces": {"centre": ("atlantis",)}},
        {"pieces": {"castle": ("lagos",)}},
        {"characters": ("c9",)},
        {"objectives": ("world-peace",)},
        {"ending": "farmer"},
    ],
)
def test_a_result_that_names_what_the_campaign_lacks_is_refused(wrong):
    assert campaign().refuses(CloseGame(GameResult(False, **wrong))) == "unknown"
