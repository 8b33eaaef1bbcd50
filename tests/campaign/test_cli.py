"""The `havenlog` command, run as a user runs it: in a process of its own."""

import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from django.db.migrations.loader import MigrationLoader
from django.templatetags.static import static

CSRF = "a" * 32
MANAGE = Path(__file__).parents[2] / "manage.py"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "my campaigns"


def heed_signals():
    """A test run in the background or under nohup ignores these, and its children would too."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


@pytest.fixture
def havenlog(folder, tmp_path):
    started = []

    def start(*arguments, folder=folder):
        process = subprocess.Popen(
            [sys.executable, MANAGE, *arguments],
            cwd=tmp_path,
            env=os.environ | {"HAVENLOG_DATA_DIR": str(folder), "PYTHONUNBUFFERED": ""},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=heed_signals,  # noqa: PLW1509
        )
        started.append(process)
        return process

    yield start
    for process in started:
        with process:
            process.kill()


def refusal(process):
    out, err = process.communicate(timeout=60)
    assert process.returncode == 1
    assert out == ""
    (line,) = err.splitlines()
    return line


def port_of(server):
    line = server.stdout.readline()
    assert line, server.stderr.read()
    return int(re.search(r"http://127\.0\.0\.1:(\d+)/", line)[1])


def status(port, path, host="localhost", **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", path, headers={"Host": host, **headers})
        return connection.getresponse().status


@pytest.mark.parametrize("arguments", [[], ["--help"]])
def test_help_lists_our_commands_and_not_djangos(havenlog, folder, arguments):
    process = havenlog(*arguments)
    out, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (0, "")
    assert "havenlog start" in out
    assert str(folder) in out
    assert "makemigrations" not in out


def test_a_letter_that_the_pipe_lacks_does_not_stop_the_output(havenlog, monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    process = havenlog("--help", folder=tmp_path / "Łukasz")
    assert (process.wait(timeout=60), process.stderr.read()) == (0, "")
    assert rb"\u0141ukasz" in process.stdout.buffer.read()


def test_a_mistyped_command_gets_a_suggestion(havenlog):
    assert "Did you mean “start”?" in refusal(havenlog("strat"))


@pytest.mark.parametrize("port", ["many", "-1", "65536"])
def test_a_bad_port_is_one_line(havenlog, port):
    assert "up to 65535" in refusal(havenlog("start", "--port", port))


def test_a_taken_port_is_one_line(havenlog):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = refusal(havenlog("start", "--port", str(port), "--no-browser"))
    assert line.startswith(f"Port {port} is in use")


def test_a_data_folder_that_cannot_be_made_is_one_line(havenlog, folder):
    folder.write_text("a file is in the way")
    assert "HAVENLOG_DATA_DIR" in refusal(havenlog("start", "--port", "0", "--no-browser"))


def test_a_damaged_database_is_named_and_left_alone(havenlog, folder):
    folder.mkdir()
    database = folder / "havenlog.sqlite3"
    database.write_text("not a database" * 100)
    assert str(database) in refusal(havenlog("start", "--port", "0", "--no-browser"))
    assert database.read_text() == "not a database" * 100


def test_start_serves_localhost_only_and_stops_on_ctrl_c(havenlog):
    server = havenlog("start", "--port", "0", "--no-browser")
    port = port_of(server)
    assert status(port, static("django_htmx/htmx-2.min.js")) == 200
    assert status(port, "/no-such-page/") == 404
    assert status(port, "/no-such-page/", host="elsewhere.invalid") == 400
    assert status(port, "/", **{"X-Forwarded-For": "127.0.0.9"}) == 403

    server.send_signal(signal.SIGINT)
    out, _ = server.communicate(timeout=60)
    assert server.returncode == 0
    assert "has stopped" in out


def test_any_orderly_stop_leaves_one_whole_file_and_a_copy(havenlog, folder):
    server = havenlog("start", "--port", "0", "--no-browser")
    with closing(HTTPConnection("127.0.0.1", port_of(server), timeout=60)) as line:
        headers = {"Cookie": f"havenlog_csrf={CSRF}", "X-CSRFToken": CSRF}
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        line.request("POST", "/try/", f"token={CSRF}", headers)
        assert line.getresponse().headers["Location"].endswith("/play/")
        server.stdout.close()  # as a terminal does
        for number in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT):
            server.send_signal(number)
        server.wait(timeout=60)
    assert "Traceback" not in server.stderr.read()
    (database,) = folder.glob("havenlog.sqlite3*")
    (copy,) = (folder / "copies").iterdir()
    for file in (database, copy):
        with closing(sqlite3.connect(file)) as stored:
            assert stored.execute("SELECT under_way FROM campaign_campaign").fetchall() == [(1,)]

    database.write_bytes(b"")
    assert status(port_of(havenlog("start", "--port", "0", "--no-browser")), "/health/") == 503


def test_commands_started_together_on_a_new_folder_migrate_it_once(havenlog, folder):
    servers = [havenlog("start", "--port", "0", "--no-browser") for _ in range(3)]
    assert len({port_of(server) for server in servers}) == 3

    with closing(sqlite3.connect(folder / "havenlog.sqlite3")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        for migration in MigrationLoader(None).disk_migrations:
            count = "SELECT count(*) FROM django_migrations WHERE app = ? AND name = ?"
            assert database.execute(count, migration).fetchone() == (1,)


def test_start_with_lan_lets_in_only_the_owners_link_even_from_this_computer(havenlog, folder):
    server = havenlog("start", "--port", "0", "--no-browser", "--lan")
    port, path = re.search(r"127\.0\.0\.1:(\d+)(\S+)", server.stdout.readline()).groups()
    assert (folder / "owner_key").read_text() in path
    assert status(int(port), "/") == 403
    assert status(int(port), path, host="laptop.invalid") == 302
