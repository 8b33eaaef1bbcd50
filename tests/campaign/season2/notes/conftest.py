from tests.campaign.season2.browsing.conftest import crewed, empty  # noqa: F401
