"""The legacy deck: its stretches, forced openings, second attempts and the final score."""

import pytest

from rules import season2
from rules.season2.catalogue import CARDS
from rules.season2.hooks import FEATURES, Feature
from rules.season2.world import Played
from tests.rules.season2.legacy.stages import (
    REGIONS,
    asks,
    close,
    ends,
    labels,
    month_start,
    of_kind,
    settle,
    start,
)
from tests.rules.season2.positions import campaign, names, table

EARLY = "three-centres recon-a-region connect-two"
SPRING = f"{EARLY} two-searches lost-haven"
AUTUMN = "three-centres connect-two two-searches lost-haven triangulate recon-east-asia"
# Cards read by set-up and by game end, objectives in play, doors opened at either time, events.
YEAR = {
    "january": (6, 11, "three-centres recon-north-america", "", "",
                "data-transfer dispersal drastic-measures extended-forecast"),
    "february": (17, 21, EARLY, "66 J 23 L 39", "34",
                 "hidden-stockpile it-worked-the-first-time extended-time"),
    "march": (26, 32, SPRING, "", "K 24 47 E", ""),
    "april": (34, 35, SPRING, "67", "42", ""),
    "may": (37, 38, SPRING, "60", "31 36", ""),
    "june": (40, 43, SPRING, "64 21", "44 49", "inoculation-unit expeditionary-voyage"),
    "july": (46, 46, f"{SPRING} triangulate", "57 F 14", "", ""),
    "august": (50, 51, f"{SPRING} triangulate", "62 53 M 25", "29 48", ""),
    "september": (55, 57, AUTUMN, "65 R 55 D Y U", "33", "cautious-approach"),
    "october": (62, 64, "three-centres lost-haven triangulate defection", "56 63 P 37", "28 45",
                "mobile-shelters"),
    "november": (69, 69, "lost-haven triangulate the-plan", "17 58", "", ""),
    "december": (73, 73, "lost-haven triangulate deliver-the-sample", "61", "", ""),
}  # fmt: skip


@pytest.mark.parametrize("month", YEAR)
def test_the_stretches_of(month):
    at_set_up, at_end, objectives, doors, later_doors, events = YEAR[month]
    t = campaign(month=month, read_up=True)
    before, begun = t.world, start(t, asks("which-events")).world
    assert begun.legacy_cards_read == at_set_up
    assert list(begun.objectives) == objectives.split()
    assert labels(begun.opened[len(before.opened) :], "door") == set(doors.split())

    ended = close(t).world
    assert (ended.legacy_cards_read, ended.month, ended.attempt) == (at_end, month, 2)
    assert labels(ended.opened[len(begun.opened) :], "door") == set(later_doors.split())
    assert of_kind(ended.cards[len(before.cards) :], "rationed") == events.split()
    assert start(t, asks("which-events")).world.opened == ended.opened


def test_the_mandatory_objectives():
    assert {id for id, each in FEATURES.items() if getattr(each, "mandatory", False)} == {
        *("three-centres", "recon-north-america", "recon-east-asia"),
        *("defection", "the-plan", "deliver-the-sample"),
    }


def test_the_pause_is_read_after_a_win_too():
    assert close(campaign(), won=True).world.legacy_cards_read == 11


def test_the_last_cards_are_read_after_a_december_win_or_second_loss():
    for attempt, won in ((1, True), (2, False)):
        t = close(campaign(month="december", read_up=True, attempt=attempt), won)
        assert (t.world.month, t.world.legacy_cards_read) == (None, 82)


FORCED = [
    ("february", "package-1", "chicago", "decontamination-kit"),
    ("april", "package-5", "buenos-aires", "strategic-reserves"),
    ("june", "package-4", "paris", "relocation"),
    ("july", "package-7", "kinshasa", "experimental-vaccine"),
    ("august", "package-2", "baghdad", "renewal"),
    ("october", "package-3", "jakarta", "biodome-prototype"),
    ("december", "package-8", "utopia", "riot-control"),
]


@pytest.mark.parametrize(("month", "package", "entry", "event"), FORCED)
def test_a_forced_package_loses_its_event_and_earns_no_credit(month, package, entry, event):
    t = month_start(month)
    assert t.told("forced", sealed=package)
    assert entry in t.world.grid
    assert event in t.world.destroyed
    assert not any(each.progress for each in t.view().objectives)
    assert entry in names(t.player_discard)
    assert entry not in names(t.player_deck.cards + t.infection_deck.cards)
    assert event in close(campaign(month=month, read_up=True)).world.destroyed


@pytest.mark.parametrize(("month", "package", "entry", "event"), FORCED)
def test_an_earned_package_is_not_forced(month, package, entry, event):
    world = campaign(opened=package).world
    read = campaign(month=month, read_up=True).world
    earlier = [id for id in read.opened if id not in world.opened and id.startswith("card")]
    t = start(campaign(month=month, opened=[package, *earlier]))
    assert not t.told("forced")
    assert not t.told("razed")
    assert not t.told("scarred")
    assert event in t.world.cards


def test_march_only_hints_at_south_america():
    assert "look-south" in month_start("march").world.known
    assert "look-south" not in month_start("march", opened="package-5").world.known


def test_door_21_destroys_frankfurt_and_bars_its_spot():
    world = month_start("june").world
    assert "frankfurt" not in world.population
    assert names(world.destroyed).count("frankfurt") == 4
    assert ends(world, "paris", "line") == set()
    assert ends(world, "st-petersburg", "line") == {"istanbul", "moscow"}


def test_august_gives_three_units_for_abilities_before_the_grid_is_supplied():
    t = month_start("august", asks("spend"))
    assert not t.supplies
    assert {FEATURES[id].kind for id in t.view().shop.prices} == {"ability"}
    t.do("architect", who="c1").do("commit")
    assert "architect" in t.world.character("c1").stickers
    assert t.asking == "supply-grid"


@pytest.mark.parametrize(("month", "scars"), [("october", 1), ("november", 2)])
def test_default_penalty_scars_are_chosen_and_scratch_no_box(month, scars):
    t = month_start(month)
    assert len({fact.params["who"] for fact in t.told("scarred")}) == scars
    assert not any(character.scratched for character in t.world.characters)


def test_default_november_costs_no_scar_once_door_17_is_open():
    assert not month_start("november", opened="door-17").told("scarred")


def test_default_a_forced_entry_city_is_on_the_grid_without_its_neighbour():
    world = month_start("october").world
    assert ("jakarta" in world.grid, "kolkata" in world.grid) == (True, False)


def test_default_utopias_infection_cards_are_shuffled_in_once_it_is_open():
    t = start(campaign(opened="package-8"), asks("which-events"))
    assert len([card for card in t.infection_deck.cards if CARDS[card].place == "utopia"]) > 0
    assert not t.game_end_area


def _score(world):
    return sum(points for _line, points in world.in_force.gather(Feature.score, world))


def _ended(calendar, **world):
    rows = tuple(Played(1, month, attempt, 4, won, 9) for month, attempt, won in calendar)
    return campaign(calendar=rows, **world).world


def test_the_score():
    calendar = [("prologue", 1, True), ("january", 1, True), ("february", 1, False)]
    calendar += [("february", 2, True), ("march", 2, False), ("december", 1, True)]
    world = _ended(
        calendar,
        opened="card-12-08 door-19",
        population={"lagos": 0, "haven-north": 0, "lake-baikal": 0},
    )
    # 50 + 30 + 50 for the months, 10 places of 3, the sample, one lab, one forsaken grid city.
    assert _score(world) == 130 + 30 + 100 + 25 - 5


@pytest.mark.parametrize(
    ("points", "band"),
    [(400, 1), (401, 2), (550, 2), (551, 3), (700, 3), (701, 4), (850, 4), (851, 5)],
)
def test_score_bands(points, band):
    wins = [("january", 1, True)] * (points // 50 - 1)
    people = {"london": 8, "lagos": 8, "cairo": 7 + points % 50}  # 50 or 51 on the grid
    world = _ended(wins, opened="card-12-08", population=people)
    assert _score(world) == points
    (ending,) = FEATURES["final-score"].status(world)
    assert ending.params == {"number": band, "sealed": ("card-12-09", "card-12-10")}


def test_a_december_won_by_waiving_the_sample_scores_no_sample():
    t = table(month="december", read_up=True, opened=REGIONS)
    for objective in ("deliver-the-sample", "lost-haven", "triangulate"):
        t.play(season2.WaiveObjective(objective))
    world = settle(t).world
    assert world.calendar[-1].won
    assert "score-sample" not in [line.code for line, _ in FEATURES["final-score"].score(world)]
