"""The last month, on the sample campaign's crowded map.

Its first two turns are clicked, and after that every kind of move that has not been clicked yet.
"""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from campaign.season2 import starting
from campaign.timeline import writer
from tests.journeys.clicking import Clicker, deal_as_recorded, is_made_already, sample_recording
from tests.samples import sample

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


@pytest.mark.sweep
def test_december_is_played_to_the_final_score(page, phone, monkeypatch):
    campaign = sample(before="december")
    start, *moves = sample_recording().moves[campaign.entries.count() - 1 :]
    deal_as_recorded(monkeypatch, [start, *moves])
    starting.start_game(campaign, [""] * start.input.players, prologue=False)
    page.goto(f"/campaigns/{campaign.pk}/play/")
    expect(page.locator("#asked")).to_have_text("Orders for December")
    player, looked, behind, clicked = Clicker(page, campaign), False, False, set()

    for move in moves:
        view = player.view
        if view.turn == 3 and not looked:
            phone.goto(page.url)
            expect(phone.locator(".chart[data-ready]")).to_be_visible()
            assert overlapping_labels(phone) == overlapping_labels(page) == []
            phone.close()
            looked = True
        if is_made_already(view, move.input):
            continue
        kind = view.prompt.text.code, move.input.verb
        if looked and kind in clicked and move is not moves[-1]:
            writer.play(campaign, move.input)
            behind = True
            continue
        if behind:
            page.evaluate("htmx.trigger(document.body, 'table:poll')")  # polls at once
            page.wait_for_selector(f"#table[data-revision='{campaign.revision}']:not(.htmx-added)")
        player.make(move.input)
        clicked.add(kind)
        behind = False

    assert looked
    expect(page.locator("main")).to_contain_text("The sample was delivered")
    campaign.refresh_from_db()
    assert campaign.finished
    assert not campaign.under_way
