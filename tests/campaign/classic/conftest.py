import pytest

from tests.campaign.people.joining.conftest import owner  # noqa: F401


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def lan(settings):
    settings.LAN = True
