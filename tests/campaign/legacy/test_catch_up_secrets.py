"""The catch-up names nothing sealed, however far the calendar goes."""

import pytest

from campaign.season2.catch_up import storing
from campaign.season2.storage import snapshots
from campaign.timeline import writer
from rules.season2.catching_up import CatchUp, WriteCalendar
from rules.season2.records import Result
from tests.campaign.legacy.test_no_spoilers import sealed_names, spoilers_in, text_of
from tests.campaign.season2.browsing.visiting import url

# A turning point's card lies face up, and a group confirms only those that it has read.
FACE_UP = {"Turning point 1", "Turning point 2", "turning-point-1", "turning-point-2"}


@pytest.mark.django_db
@pytest.mark.parametrize("wins", [0, 4, 8])
def test_no_step_names_what_is_still_sealed(client, wins):
    campaign = storing.begin("Ours")

    def shown(*steps):
        names = sealed_names(snapshots.world_of(campaign))
        pages = (text_of(client.get(url(f"catch-up-{step}", campaign))) for step in steps)
        return set(spoilers_in(" ".join(pages), *names))

    writer.play(campaign, WriteCalendar((Result(won=True),) * wins))
    assert shown("calendar", "details", "opened", "confirm") == (FACE_UP if wins else set())
    writer.play(campaign, CatchUp())
    assert shown("crew", "checklist") == set()
