"""Turns of the last month by clicking, on the sample campaign's crowded map."""

from itertools import combinations

from playwright.sync_api import expect

from campaign import starting
from campaign.sample import add_sample
from tests.journeys.clicking import Clicker, deal_as_recorded, sample_recording

LABELS = """labels => labels.map(label => {
    const { left, top, right, bottom } = label.getBBox ? label.getBoundingClientRect() : {};
    return [label.closest('[data-place]').dataset.place, left, top, right, bottom];
})"""


def overlapping_labels(page):
    # A line of text is taller than its letters, so boxes may touch by a few pixels.
    boxes = page.locator(".m-name text, .m-place").evaluate_all(LABELS)
    assert len(boxes) > 100
    return [
        (a[0], b[0])
        for a, b in combinations(boxes, 2)
        if a[0] != b[0]
        and min(a[3], b[3]) - max(a[1], b[1]) > 2
        and min(a[4], b[4]) - max(a[2], b[2]) > 4
    ]


def test_december_is_played_to_the_final_score(page, phone, monkeypatch):
    campaign = add_sample(before="december")
    start, *moves = sample_recording().moves[campaign.entries.count() - 1 :]
    deal_as_recorded(monkeypatch, [start, *moves])
    starting.start_game(campaign, [""] * start.input.players, prologue=False)
    page.goto(f"/campaigns/{campaign.pk}/play/")
    expect(page.locator("#asked")).to_have_text("Orders for December")
    player, looked = Clicker(page, campaign), False

    for move in moves:
        if player.view.turn == 3 and not looked:
            phone.goto(page.url)
            expect(phone.locator(".chart[data-ready]")).to_be_visible()
            assert overlapping_labels(phone) == overlapping_labels(page) == []
            phone.close()
            looked = True
        player.follow(move.input)

    assert looked
    expect(page.locator("main")).to_contain_text("The sample was delivered")
    campaign.refresh_from_db()
    assert campaign.finished
    assert not campaign.under_way
