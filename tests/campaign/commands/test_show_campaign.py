from datetime import date

from campaign.season2 import starting
from campaign.timeline import writer
from tests.campaign.timeline.playing import play_until, with_crew


def test_a_new_campaign_stands_before_january(havenlog):
    campaign = writer.create("New")
    assert havenlog.json("show_campaign", campaign.pk) == {
        "id": campaign.pk,
        "name": "New",
        "month": "january",
        "attempt": 1,
        "rationing": 4,
        "finished": False,
        "grid_cities": 9,
        "score": None,
        "calendar": [],
    }
    assert "Next game: January" in havenlog("show_campaign", campaign.pk).out


def test_the_calendar_has_prologues_and_null_for_what_is_unknown(havenlog):
    campaign = with_crew()
    starting.start_game(campaign, ("Ada", ""), prologue=True)
    play_until(campaign, lambda s: not s.agenda)
    starting.start_game(campaign, ("Ada", ""), prologue=False)
    campaign.characters.update(name="Pip")
    campaign.games.filter(number=1).update(date=date(2026, 1, 9))
    campaign.games.filter(number=2).update(date=None)

    prologue, january = havenlog.json("show_campaign", campaign.pk)["calendar"]

    assert prologue == {
        "month": "prologue",
        "attempt": 1,
        "rationing": 4,
        "date": "2026-01-09",
        "won": False,
        "grid_cities": 9,
        "players": [{"player": "Ada", "character": "Pip"}, {"player": None, "character": "Pip"}],
    }
    assert [january[key] for key in ("date", "won", "grid_cities")] == [None, None, None]
    assert "Pip (Ada), Pip" in havenlog("show_campaign", campaign.pk).out


def test_an_unknown_id_is_answered_with_those_there_are(havenlog):
    assert "none yet" in havenlog.refusal("show_campaign", 1)
    campaign = writer.create("Ours")
    for id in ("ours", "9" * 30):
        assert f"{campaign.pk} (Ours)" in havenlog.refusal("show_campaign", id, "--json")
