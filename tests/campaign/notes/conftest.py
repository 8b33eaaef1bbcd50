from tests.campaign.views.conftest import crewed, empty  # noqa: F401
