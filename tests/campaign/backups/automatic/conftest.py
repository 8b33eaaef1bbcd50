import pytest

from campaign.backups.automatic import copies


@pytest.fixture
def folder(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    return copies.folder()
