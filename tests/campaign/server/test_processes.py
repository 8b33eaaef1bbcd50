"""Real web processes: two at once, and ones that are killed. They run on either database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from django.db import connection

from tests.benchmarks import crashes
from tests.campaign.timeline.playing import assert_rows_match_world
from tests.serving import Line, Server, Table, database_url

pytestmark = pytest.mark.django_db(transaction=True)


def test_two_processes_take_each_move_of_one_game_exactly_once():
    with Server() as one, Server() as other, ExitStack() as stack, ThreadPoolExecutor(4) as pool:
        table = Table("two", 20)
        lines = [stack.enter_context(Line(server)) for server in (one, other, one, other)]
        for tap in table.taps:
            replies = pool.map(table.send, lines, [tap] * 4)
            assert [status for status, _page in replies] == [200] * 4
        assert one.errors + other.errors == ""
    assert len(table.taps) == 20
    assert table.stored() == table.expected()
    assert_rows_match_world(table.campaign)


def test_every_acknowledged_move_survives_a_kill():
    found = crashes.measure(kills=2, tables=2)
    assert found["acknowledged_moves"] >= 2
    assert found["moves_cut_off"] > 0
    assert (found["lost_moves"], found["doubled_or_wrong_moves"]) == (0, 0)


def test_a_server_killed_half_way_through_the_game_end_steps_resumes_at_that_step():
    table = Table("ending", 1000)
    ending = [at for at, tap in enumerate(table.taps) if tap.game_end]
    assert len(ending) >= 2
    half = ending[len(ending) // 2]
    table.skip_to(half - 1)
    with Server() as server, Line(server) as line:
        assert table.send(line, table.taps[half - 1])[0] == 200
        server.kill()
    with Server() as server, Line(server) as line:
        status, page = line.send(table.url("table"), table.sessions[0])
        assert (status, b"Game end" in page) == (200, True)
        assert table.stored() == table.expected(half)
        for tap in table.taps[half - 1 :]:  # the first again, as if its answer had been lost
            assert table.send(line, tap)[0] == 200
    assert table.stored() == table.expected()
    table.campaign.refresh_from_db()
    assert not table.campaign.under_way
    assert_rows_match_world(table.campaign)


@pytest.fixture
def empty_database(tmp_path):
    if connection.vendor == "sqlite":
        yield {"HAVENLOG_DATA_DIR": str(tmp_path / "data")}
        return
    name = connection.settings_dict["NAME"] + "_empty"
    with connection.cursor() as cursor:
        cursor.execute(f'CREATE DATABASE "{name}"')
        yield {"DATABASE_URL": database_url(name), "HAVENLOG_DATA_DIR": str(tmp_path / "data")}
        cursor.execute(f'DROP DATABASE "{name}" WITH (FORCE)')
    assert not (tmp_path / "data").exists()  # a web process keeps nothing


def test_two_processes_can_start_at_once_on_an_empty_database(empty_database):
    with Server(**empty_database) as one, Server(**empty_database) as other:
        for server in (one, other):
            with Line(server) as line:
                assert line.send("/health/")[0] == 204
                assert line.send("/join/nothing/")[0] == 404
            assert server.errors == ""
