import pytest
from django.test import Client
from django.urls import reverse

from campaign import access
from tests.campaign.people.joining.joining import join
from tests.campaign.season2.browsing.conftest import crewed, empty  # noqa: F401


@pytest.fixture(autouse=True)
def _lan(settings):
    settings.LAN = True


@pytest.fixture
def owner(db):
    client = Client()
    client.get(reverse("owner-link", args=(access.owner_key(),)))
    return client


@pytest.fixture
def guest(crewed):  # noqa: F811
    return join(crewed, "Sam")
