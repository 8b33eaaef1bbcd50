import json

import pytest

from campaign.models import Campaign
from rules import season2
from tests.campaign.timeline.playing import assert_rows_match_world


def played(result):
    return {key: result[key] for key in ("games", "wins", "moves", "endings")}


def test_prologues_are_counted_and_progress_goes_to_stderr(havenlog):
    out, err = havenlog("simulate", "prologue", "--games", 3, "--check", "--json")
    result = json.loads(out)
    assert result["games"] == sum(result["endings"].values()) == 3
    assert result["moves"] > 0
    assert result["cpu_seconds"] >= 0
    assert result["saved"] == []
    assert "3 of 3" in err
    assert not Campaign.objects.exists()


def test_the_seed_decides_the_games(havenlog):
    first, again, other = (
        played(havenlog.json("simulate", "prologue", "--games", 3, "--seed", seed))
        for seed in (7, 7, 8)
    )
    assert first == again != other


def test_saving_keeps_what_was_played_under_ready_made_names(havenlog):
    arguments = ("simulate", "campaign", "--games", 2, "--until", "January", "--players", 3)
    result = havenlog.json(*arguments, "--save")
    assert played(result) == played(havenlog.json(*arguments))

    campaigns = Campaign.objects.order_by("pk")
    assert [campaign.pk for campaign in campaigns] == result["saved"]
    assert len(result["saved"]) == 2
    assert sum(campaign.games.count() for campaign in campaigns) == result["games"]
    for campaign in campaigns:
        assert (campaign.month, campaign.under_way) == ("february", False)
        assert {seat for seat, _character in campaign.games.first().cast} == {0, 1, 2}
        assert not campaign.characters.filter(name="").exists()
        assert_rows_match_world(campaign)


def test_a_broken_invariant_fails_the_check_and_names_the_seed(havenlog, monkeypatch):
    monkeypatch.setattr(season2, "broken_invariants", lambda _state: ["cubes are conserved"])
    message = havenlog.refusal("simulate", "prologue", "--check", "--save", "--seed", 5)
    assert "5/1" in message
    assert "cubes are conserved" in message
    assert not Campaign.objects.exists()


@pytest.mark.parametrize(
    "arguments",
    [
        "campaign --games 0",
        "campaign --games many",
        "campaign --players 5",
        "campaign --until smarch",
        "campaign --bot clever",
        "campaign --seed " + "9" * 41,
        "prologue --until january",
    ],
)
def test_a_bad_option_is_named(havenlog, arguments):
    assert arguments.split()[1] in havenlog.refusal("simulate", *arguments.split())


def test_classic_games_take_modules_and_roles(havenlog):
    options = ("--players", 3, "--modules", "bio-terrorist", "--roles", "medic,,bio-terrorist")
    result = havenlog.json("simulate", "classic", "--games", 2, "--check", *options)
    assert result["games"] == sum(result["endings"].values()) == 2


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (("classic", "--modules", "superbug"), "Superbug can only be played with Quarantines."),
        (("classic", "--epidemics", "0"), "4 to 7 epidemics"),
        (("classic", "--roles", "nobody"), "A role is unknown"),
        (("prologue", "--hidden-hands"), "--hidden-hands is for classic games"),
    ],
)
def test_classic_options_are_checked(havenlog, options, reason):
    assert reason in havenlog.refusal("simulate", *options)
