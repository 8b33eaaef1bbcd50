from uuid import uuid4

import pytest
from django.conf import settings as django_settings
from django.utils import translation

from campaign.server.memory import settle_in


def pytest_configure():
    # DJANGO_SETTINGS_MODULE in the environment outranks pyproject.toml.
    if django_settings.SETTINGS_MODULE != "tests.settings":
        raise pytest.UsageError(
            "Unset DJANGO_SETTINGS_MODULE: the tests need tests.settings, "
            "which keeps them away from your own campaigns."
        )


def pytest_collection_finish():
    settle_in()


@pytest.fixture(autouse=True)
def _own_language():
    """A request leaves its language active in the thread."""
    translation.deactivate()


@pytest.fixture(autouse=True)
def _own_media_folder(settings, tmp_path_factory):
    """Uploads are not rolled back with the database, so no two tests share a folder."""
    settings.MEDIA_ROOT = tmp_path_factory.getbasetemp() / f"media-{uuid4().hex}"
