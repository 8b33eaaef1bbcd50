"""Every test in this folder runs on the released database, migrated. See fixtures/README.md."""

import lzma

import pytest
from django.db import connection
from django.test import override_settings

from campaign.management.base import migrate_if_needed
from campaign.models import Campaign
from tests.campaign.backups.keeping import FIXTURES


@pytest.fixture(scope="module", autouse=True)
def _released_database(django_db_setup, django_db_blocker, tmp_path_factory):
    if connection.vendor != "sqlite":
        pytest.skip("The frozen database is an SQLite file.")
    folder = tmp_path_factory.mktemp("released")
    file = folder / "havenlog.sqlite3"
    file.write_bytes(lzma.decompress((FIXTURES / f"legacy/format-1/{file.name}.xz").read_bytes()))
    with pytest.MonkeyPatch.context() as patch, override_settings(DATA_DIR=folder):
        connection.close()
        patch.setitem(connection.settings_dict, "NAME", str(file))
        try:
            with django_db_blocker.unblock():
                migrate_if_needed()  # as `havenlog start` does
            yield
        finally:
            connection.close()


@pytest.fixture
def released(db):
    """Finds a campaign by its name up to the colon. What a test changes is rolled back."""
    campaigns = Campaign.objects.filter(practice_of=None)
    return lambda name: campaigns.get(name__regex=f"^{name}(:|$)")
