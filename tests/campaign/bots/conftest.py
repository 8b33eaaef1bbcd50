import pytest

from campaign.seating.bot_seats import seat_bots
from tests.campaign.bots.nudging import Partner
from tests.campaign.people.joining.conftest import owner  # noqa: F401
from tests.campaign.season2.browsing.conftest import crewed, empty  # noqa: F401
from tests.campaign.table.tapping import Seated
from tests.rules.season2.positions import table


@pytest.fixture
def at(client, db):
    """A Season 2 position on one screen, in the first seat's turn."""

    def at(*args, bots=("", "quick"), state=None, has_box=False, **position):
        campaign = Seated(client, state or table(*args, **position).state, has_box=has_box).campaign
        seat_bots(campaign, bots)
        return Partner(client, campaign).look()

    return at
