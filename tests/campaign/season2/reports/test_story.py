from campaign.timeline import writer
from rules.season2.records import SetCardSticker
from tests.campaign.season2.reports.reading import words_of
from tests.samples import sample


def test_copies_of_a_card_are_named_once(db):
    campaign = sample(before="february")
    for copy in (1, 2):
        writer.play(campaign, SetCardSticker(f"infection:lagos:{copy}", "well-stocked"))
    assert "Well Stocked on the Lagos infection card ×2" in words_of(campaign, "game")
