"""Whatever the engine offers late in the year can be done with what the table page shows."""

import pytest
from django.utils.safestring import mark_safe

from campaign import maps
from rules import season2
from rules.season2.hooks import FEATURES
from tests.campaign.table.tapping import Seated, likeness, tap_towards
from tests.rules.season2.legacy.late_play import play_late_game

GAMES = 8


def places_only(scene, part):
    """Laying out a new map for every link that is drawn would take most of this test's time."""
    places = (f'<g data-place="{spot.id}"{" data-lit" * spot.lit}></g>' for spot in scene.spots)
    return mark_safe("".join(places))


@pytest.mark.django_db
@pytest.mark.sweep
def test_every_kind_of_choice_can_be_tapped(client, monkeypatch):
    monkeypatch.setattr(maps, "render", places_only)
    tried, tables = set(), {}

    def watch(state, answer):
        question = season2.ask(state)
        kind = (question.text.code, question.text.params.get("term"), answer.verb)
        if kind in tried:
            return
        tried.add(kind)
        if t := tables.get(seed):
            t.jump_to(state)
        else:
            t = tables[seed] = Seated(client, state)
        view = t.view
        if question.form:
            assert 'id="entry"' in t.html
        # The page does not offer to spend a card on a place that can be reached without.
        elif not (FEATURES[answer.verb].moves and answer.card):
            made = tap_towards(t, answer)
            assert made["verb"] == answer.verb
            for slot in ("card", "take", "place", "to", "pick", "who"):
                assert likeness(view, made.get(slot, "")) == likeness(view, getattr(answer, slot))

    for seed in range(GAMES):
        play_late_game(seed, thorough=0, watch=watch)
    assert len(tried) > 50
