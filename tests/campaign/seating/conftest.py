from types import SimpleNamespace

import pytest

from campaign.models import Role
from tests.campaign.people.joining.conftest import _lan, owner  # noqa: F401
from tests.campaign.season2.browsing.conftest import crewed, empty  # noqa: F401
from tests.campaign.seating.sitting import Person
from tests.campaign.table.tapping import Seated
from tests.rules.season2.positions import table


def gather(owners_client, campaign):
    """Alex owns the campaign, Sam and Kim may play, and Lee watches."""
    campaign.owner_name = "Alex"
    campaign.save()
    return SimpleNamespace(
        campaign=campaign,
        alex=Person(owners_client, campaign),
        sam=Person.joining(campaign, "Sam"),
        kim=Person.joining(campaign, "Kim"),
        lee=Person.joining(campaign, "Lee", Role.SPECTATOR),
    )


@pytest.fixture
def group(owner, crewed):  # noqa: F811
    return gather(owner, crewed)


@pytest.fixture
def at(owner):  # noqa: F811
    """A position in Alex's turn. Sam holds the second seat, and Kim the third if there is one."""

    def at(*args, **position):
        state = table(*args, **position).state
        g = gather(owner, Seated(owner, state).campaign)
        g.alex.arrange(seated="on")
        for number, person in zip(state.all_seats, (g.alex, g.sam, g.kim), strict=False):
            person.arrange(take=number).call_in()
        return g

    return at
