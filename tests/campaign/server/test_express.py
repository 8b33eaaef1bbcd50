"""Which of the server's threads takes a request."""

from threading import Event
from types import SimpleNamespace

import pytest

from campaign import express


class Others(list):
    add_task = list.append

    def shutdown(self):
        pass


class Channel:
    def __init__(self, path, error=None, served=None):
        self.requests = [SimpleNamespace(path=path, error=error)]
        self.started, self.release, self.served = Event(), Event(), served

    def service(self):
        self.started.set()
        assert self.release.wait(30)
        if self.served is not None:
            self.served.append(self)

    def cancel(self):
        pass


@pytest.fixture
def others():
    return Others()


@pytest.fixture
def lane(others):
    lane = express.ExpressLane(others)
    yield lane
    lane.shutdown()


def test_the_tables_requests_are_served_in_order(lane, others, monkeypatch):
    monkeypatch.setattr(express, "PATIENCE", 3600)
    served, last = [], Channel("/c/1/pulse/")
    channels = [Channel(f"/c/1{path}", served=served) for path in express.SHORT]
    for channel in [*channels, last]:
        lane.add_task(channel)
    for channel in [last, *reversed(channels)]:
        channel.release.set()
    assert last.started.wait(30)
    assert (served, others) == (channels, [])


def test_reports_and_broken_requests_keep_the_other_threads(lane, others):
    channels = [Channel("/c/1/reports/chronicle.pdf"), Channel(None, error="bad request")]
    for channel in channels:
        lane.add_task(channel)
    assert others == channels


def test_requests_go_round_a_stuck_one(lane, others, monkeypatch):
    monkeypatch.setattr(express, "PATIENCE", -1)
    stuck, later = Channel("/c/1/play/move/"), Channel("/c/2/play/follow/")
    lane.add_task(stuck)
    assert stuck.started.wait(30)
    lane.add_task(later)
    stuck.release.set()
    assert others == [later]
