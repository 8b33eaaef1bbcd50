"""A window says what can be played in it."""

import pytest

from tests.campaign.table.tapping import Seated
from tests.rules.season2.legacy.stages import late


@pytest.mark.django_db
def test_lockdown_is_named_before_a_card_is_asked_for(client):
    stuck = {"infection:cairo:1": "lockdown"}
    position = late(hand="london lagos", infection_discards="cairo", stuck=stuck)
    t = Seated(client, position.end_turn("epidemic tripoli", "lagos").state)
    assert "about to go back on top" in t.text
    assert "Which card?" not in t.text
    assert "verb=lockdown" in t.choices
    assert "Which card?" in t.tap("verb=lockdown").text
