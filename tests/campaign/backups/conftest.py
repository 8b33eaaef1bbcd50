import pytest

from campaign import backups
from tests.campaign.backups.keeping import prologue_under_way
from tests.campaign.commands.conftest import havenlog  # noqa: F401


@pytest.fixture
def campaign(db):
    return prologue_under_way()


@pytest.fixture
def backup(campaign):
    return backups.export(campaign)
