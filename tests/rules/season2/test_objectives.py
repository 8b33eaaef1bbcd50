from rules.season2 import WaiveObjective
from tests.rules.season2.positions import table

FIVE = "washington washington washington washington london"
TWO_BUILT = {"pieces": {"centre": "lagos cairo"}, "tallies": {"centre": 2}}


def test_the_third_centre_wins_the_prologue_in_mid_turn():
    t = table("washington", FIVE, month="prologue", **TWO_BUILT).do("build-centre")
    assert (t.result.won, t.result.ending, t.asking) == (True, "objectives-met", None)
    assert not t.told("drew")


def test_two_centres_do_not():
    t = table("washington", FIVE, month="prologue", tallies={"centre": 1}).do("build-centre")
    assert (t.result, t.view().objectives[0].progress) == (None, 2)


def test_january_needs_the_centres_and_the_recon():
    t = table("washington", FIVE + " london london new-york", stickers="record-keeper", **TWO_BUILT)
    t.do("build-centre").do("discard")
    assert (t.achieved, t.result) == (("three-centres",), None)
    assert t.do("recon").choose(seat=0).result.won


def test_januarys_recon_stays_done_for_the_second_attempt():
    t = table("washington", FIVE, opened=("package-1",), attempt=2, **TWO_BUILT)
    assert t.do("build-centre").result.won


def test_with_an_impossible_objective_waived_the_possible_ones_win():
    t = table("washington", FIVE, **TWO_BUILT)
    recon = t.view().objectives[1].id
    assert t.play(WaiveObjective(recon)).result is None
    assert t.refuses(WaiveObjective(recon)) == "unknown"
    assert t.do("build-centre").result.won
