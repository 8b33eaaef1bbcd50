"""Whatever the engine offers late in the year can be done with what the table page shows."""

import re

import msgspec
import pytest

from campaign.table.draft import SLOTS, parse, spell_out
from rules import season2
from rules.season2.hooks import FEATURES
from tests.campaign.table.tapping import Seated, likeness, next_choice
from tests.rules.season2.legacy.late_play import play_late_game

GAMES = 8


def tap_towards(t, answer):
    view, revision = t.view, t.campaign.revision
    wanted, filled = parse(spell_out(answer)), {}
    for _stage in SLOTS:
        if 'id="confirm-title"' in t.html:
            t.tap(t.choices[-1], confirmed="")
        elif 'class="card-set"' in t.html:
            draft = "&".join(f"{slot}={value}" for slot, value in filled.items())
            t.tap(draft, ticked="", cards=answer.cards)
            filled["cards"] = wanted["cards"]
        elif not filled and FEATURES[answer.verb].moves and answer.place in t.lit:
            filled = {"place": answer.place}
            t.tap(f"place={answer.place}")
        elif choice := next_choice(view, t.choices, filled, wanted):
            filled = parse(choice)
            t.tap(choice)
        else:
            slot = re.search(r'data-slot="(\w+)"', t.html)[1]
            assert wanted[slot] in t.lit, (answer, filled)
            filled[slot] = wanted[slot]
            t.tap("&".join(f"{slot}={value}" for slot, value in filled.items()))
        assert t.status == 200, (answer, t.text)
        t.campaign.refresh_from_db()
        if t.campaign.revision != revision:
            return msgspec.json.decode(t.campaign.head.inputs)[0]
    raise AssertionError(f"No run of taps made {answer}.")


@pytest.mark.django_db
def test_every_kind_of_choice_can_be_tapped(client):
    tried = set()

    def watch(state, answer):
        question = season2.ask(state)
        kind = (question.text.code, question.text.params.get("term"), answer.verb)
        if kind in tried:
            return
        tried.add(kind)
        t = Seated(client, state)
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
