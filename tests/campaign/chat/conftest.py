from types import SimpleNamespace

import pytest

from tests.campaign.chat.chatting import Talker, seat_them
from tests.campaign.people.joining.conftest import _lan, owner  # noqa: F401
from tests.campaign.people.joining.joining import join
from tests.campaign.season2.browsing.conftest import crewed, empty  # noqa: F401
from tests.campaign.table.tapping import Seated
from tests.rules.season2.positions import table


@pytest.fixture
def at(owner):  # noqa: F811
    """Alex owns the campaign and holds the first seat, Sam holds the second, and Kim watches."""

    def at(*args, **position):
        seated = Seated(owner, table(*args, **position).state, owner_name="Alex")
        campaign = seated.campaign
        sam, kim = (Talker(join(campaign, name), campaign) for name in ("Sam", "Kim"))
        campaign.members.filter(name="Kim").update(role="spectator")
        seat_them(campaign, None, campaign.members.get(name="Sam"))
        for key, name in (("c1", "Ada"), ("c2", "Ben")):
            campaign.characters.filter(key=key).update(name=name)
        alex = Talker(owner, campaign)
        return SimpleNamespace(table=seated, campaign=campaign, alex=alex, sam=sam, kim=kim)

    return at
