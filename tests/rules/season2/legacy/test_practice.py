"""A practice game meets everything that could open something, and opens nothing."""

from random import Random

import pytest

from rules import season2
from rules.bots.random_bot import RandomBot
from rules.season2.legacy.monitoring import Tune, untried
from tests.rules.season2.legacy.late_play import check_secrets, late_campaign
from tests.rules.season2.legacy.stages import asks, late, settle
from tests.rules.season2.positions import Table, campaign, table


def practising(t):
    s = t.state.copy()
    s.practice = True
    return Table(s)


def assert_still_sealed(t, before):
    for part in ("opened", "known", "regions", "cards", "stuck", "cubes", "rules"):
        assert getattr(t.world, part) == getattr(before, part), part
    check_secrets(before, t.facts)
    assert t.told("only-practice")


def test_a_recon_counts_for_its_objective_and_shows_nothing():
    real = table("washington", "london " * 3 + "new-york " * 3, pieces={"centre": "washington"})
    t = practising(real).do("recon").do("discard", cards="london london london")
    assert_still_sealed(t, real.world)
    assert t.told("achieved", term="recon-north-america")
    assert not t.can("recon")


def test_a_search_uses_its_box_and_finds_nothing():
    real = late("chicago", "chicago")
    t = practising(real).do("search")
    assert_still_sealed(t, real.world)
    assert not t.can("search")


def test_the_first_pawn_at_a_lost_haven_finds_nothing_and_counts_once():
    real = table("lima", opened="package-5 door-60", grid="lima")
    t = practising(real).do("drive", place="haven-east-pacific")
    assert_still_sealed(t, real.world)
    counted = dict(t.tallies)
    t.do("drive", place="lima").do("drive", place="haven-east-pacific")
    assert t.tallies == counted


def test_no_frequency_gives_anything_away():
    real = late("chicago", "chicago", also="door-57", discards="london lagos cairo")
    assert untried(real.world)
    for frequency in untried(real.world):
        t = practising(real).play(Tune(0)).choose(pick=frequency)
        assert_still_sealed(t, real.world)
        assert t.hand() == ["chicago"]


def test_set_up_reads_no_legacy_card():
    before = campaign(month="june", read_up=True)
    t = Table(before.state, dealer=season2.Dealer("practice"))
    settle(t.play(season2.StartGame(2, practice=True)), asks("supply-grid"))
    assert t.world.opened == before.world.opened


def test_its_end_has_no_game_end_steps():
    real = table(deck="", plague={"lagos": 1})
    t = settle(practising(real).do("end-actions"))
    assert t.prompt is None
    for part in ("opened", "population", "month", "attempt", "rationing"):
        assert getattr(t.world, part) == getattr(real.world, part), part


def test_an_exposure_is_played_out_with_the_scars_that_are_known():
    real = table("lagos", job="farmer", plague={"lagos": 1}, begin=True)
    t = practising(real).reveal("scar")
    assert t.offered("choose", "pick") <= set(real.world.known)


@pytest.mark.parametrize("seed", range(4))
def test_random_practice_in_a_late_month_opens_nothing(seed):
    s, bot, dealer = late_campaign(Random(seed)), RandomBot(str(seed)), season2.Dealer(str(seed))
    before, move = s.world, season2.StartGame(2, practice=True)
    while move:
        s, facts, _reveals = season2.apply(s, move, dealer)
        check_secrets(before, facts)
        move = (question := season2.ask(s)) and bot.answer(question)
    assert (s.world.opened, s.world.month) == (before.opened, before.month)
