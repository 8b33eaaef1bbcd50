import pytest

from campaign.season2 import starting
from campaign.season2.storage import snapshots
from campaign.timeline import writer
from rules import season2
from rules.season2.characters import open_jobs


@pytest.fixture
def empty(db):
    """A campaign with named havens and no characters."""
    campaign = writer.create("Thursdays")
    starting.give_ready_made_names(campaign)
    return campaign


@pytest.fixture
def crewed(empty):
    for job in open_jobs(snapshots.world_of(empty)):
        writer.play(empty, season2.CreateCharacter(job, "haven-north"))
    starting.give_ready_made_names(empty)
    return empty
