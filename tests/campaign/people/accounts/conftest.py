import pytest

from tests.campaign.season2.browsing.conftest import crewed, empty  # noqa: F401


@pytest.fixture(autouse=True)
def _hosted(settings, db):
    settings.LAN = settings.HOSTED = True
    settings.SITE_URL = "https://log.example.org"
