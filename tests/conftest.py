from uuid import uuid4

import pytest
from django.conf import settings as django_settings
from django.utils import translation

from campaign.jobs import pacing
from campaign.server.memory import settle_in

# They start browsers and processes, print, crawl pages or play games. `make quick` leaves them out.
SLOW = (
    "journeys/",
    "rules/bots/",
    "rules/season2/legacy/test_record",
    "rules/season2/legacy/test_late_",
    "campaign/backups/",
    "campaign/bots/",
    "campaign/classic/test_records",
    "campaign/classic/test_secret",
    "campaign/commands/",
    "campaign/imports/test_properties",
    "campaign/jobs/",
    "campaign/legacy/",
    "campaign/maps/legacy/",
    "campaign/people/joining/",
    "campaign/replay/legacy/",
    "campaign/search/legacy/",
    "campaign/seating/test_turns",
    "campaign/seating/test_undoing",
    "campaign/season2/browsing/test_browsing",
    "campaign/season2/browsing/legacy/",
    "campaign/season2/record/legacy/",
    "campaign/season2/reports/",
    "campaign/season2/story/",
    "campaign/season2/tracker/test_outbox",
    "campaign/server/test_environment",
    "campaign/server/test_processes",
    "campaign/test_bad_input",
    "campaign/test_cli",
    "campaign/test_german",
    "campaign/upgrade/",
)


def pytest_configure():
    # DJANGO_SETTINGS_MODULE in the environment outranks pyproject.toml.
    if django_settings.SETTINGS_MODULE != "tests.settings":
        raise pytest.UsageError(
            "Unset DJANGO_SETTINGS_MODULE: the tests need tests.settings, "
            "which keeps them away from your own campaigns."
        )


def pytest_itemcollected(item):
    if item.nodeid.removeprefix("tests/").startswith(SLOW):
        item.add_marker("slow")


def pytest_collection_finish():
    settle_in()
    pacing.PAUSE = 0  # for other people's moves, which only a server in its own process gets


@pytest.fixture(autouse=True)
def _own_language():
    """A request leaves its language active in the thread."""
    translation.deactivate()


@pytest.fixture(autouse=True)
def _own_media_folder(settings, tmp_path_factory):
    """Uploads are not rolled back with the database, so no two tests share a folder."""
    settings.MEDIA_ROOT = tmp_path_factory.getbasetemp() / f"media-{uuid4().hex}"
