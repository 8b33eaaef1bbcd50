import time

import pytest

from campaign.jobs import views
from campaign.jobs.queue import Queue

BROWSER = {"Accept": "text/html"}


@pytest.fixture
def queue(settings, monkeypatch, transactional_db):
    """Jobs go to real workers."""
    settings.JOBS_INLINE = False
    monkeypatch.setattr(views, "queue", own := Queue())
    yield own
    own.close()


def wait_for(found):
    """The limit only ends a hang."""
    limit = time.monotonic() + 120
    while not (result := found()):
        assert time.monotonic() < limit
        time.sleep(0.05)
    return result
