"""Hosted mode, as the environment sets it up."""

import os
import secrets
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from unittest.mock import patch

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection

from campaign.server import hosting
from tests.serving import MANAGE, Server

HOSTED = {"HAVENLOG_URL": "https://log.example.org", "HAVENLOG_SECRET_KEY": secrets.token_hex(32)}


def havenlog(*arguments, **environment):
    command, environment = [sys.executable, MANAGE, *arguments], os.environ | HOSTED | environment
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_the_deployment_check_is_clean():
    done = havenlog("check", "--deploy", HAVENLOG_DEBUG="1")
    assert (done.stdout, done.stderr) == ("System check identified no issues (0 silenced).\n", "")


def test_a_missing_key_is_one_line():
    done = havenlog("check", HAVENLOG_SECRET_KEY="")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "needs HAVENLOG_SECRET_KEY" in line) == (1, True)


def test_a_key_file_fills_itself_once_and_is_private(monkeypatch, tmp_path):
    monkeypatch.delenv("HAVENLOG_SECRET_KEY", raising=False)
    monkeypatch.setenv("HAVENLOG_SECRET_KEY_FILE", str(file := tmp_path / "key"))
    assert hosting.secret_key() == hosting.secret_key() == file.read_text()
    assert file.stat().st_mode & 0o777 == 0o600
    file.write_text("short\n")
    with pytest.raises(ImproperlyConfigured, match="50 or more"):
        hosting.secret_key()
    monkeypatch.setenv("HAVENLOG_SECRET_KEY_FILE", str(tmp_path / "missing" / "key"))
    with pytest.raises(ImproperlyConfigured, match="HAVENLOG_SECRET_KEY_FILE cannot be used"):
        hosting.secret_key()


@pytest.mark.parametrize("given", ["https://Log.Example.org/", "https://log.example.org:443"])
def test_the_address_is_spelled_as_a_browser_would(monkeypatch, given):
    monkeypatch.setenv("HAVENLOG_URL", given)
    assert hosting.site_url() == "https://log.example.org"


@pytest.mark.parametrize(
    ("given", "sent"),
    [
        ("https://Bücher.example/", "https://xn--bcher-kva.example"),
        ("https://bu\N{COMBINING DIAERESIS}cher.example:443", "https://xn--bcher-kva.example"),
        ("http://faß.example:8000", "http://xn--fa-hia.example:8000"),
        ("https://xn--bcher-kva.example", "https://xn--bcher-kva.example"),
    ],
)
def test_a_name_with_an_umlaut_is_the_one_that_browsers_send(monkeypatch, given, sent):
    monkeypatch.setenv("HAVENLOG_URL", given)
    assert hosting.site_url() == sent


@pytest.mark.parametrize(
    ("variables", "used"),
    [
        ({"DATABASE_URL": "postgres:///theirs"}, None),
        ({"DATABASE_URL": "mysql:///theirs"}, None),
        ({"DATABASE_URL": "postgres:///theirs", **HOSTED}, "theirs"),
        ({"HAVENLOG_DATABASE_URL": "postgres:///ours"}, "ours"),
        (
            {"HAVENLOG_DATABASE_URL": "postgres:///ours", "DATABASE_URL": "postgres:///theirs"}
            | HOSTED,
            "ours",
        ),
    ],
)
def test_another_projects_database_is_left_alone(monkeypatch, variables, used):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert (hosting.postgres() or {}).get("NAME") == used


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("HAVENLOG_URL", "log.example.org", hosting.site_url),
        ("HAVENLOG_URL", "https://example.org/log", hosting.site_url),
        ("HAVENLOG_URL", "https://example.org:many", hosting.site_url),
        ("HAVENLOG_PROXIES", "-1", hosting.proxies),
        ("DATABASE_URL", "mysql://me:hush@localhost/log", hosting.postgres),
        ("DATABASE_URL", "postgres://me:hush#@localhost/log", hosting.postgres),
        ("DATABASE_URL", "hush", hosting.postgres),
        ("HAVENLOG_DATABASE_URL", "hush", hosting.postgres),
        ("HAVENLOG_URL", "https://ü..example.org", hosting.site_url),
    ],
)
def test_a_bad_value_is_named_but_not_quoted(monkeypatch, name, value, read):
    monkeypatch.setenv("HAVENLOG_URL", HOSTED["HAVENLOG_URL"])
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read()
    assert "hush" not in str(refusal.value)


@pytest.mark.django_db(transaction=True)
def test_behind_a_proxy_it_insists_on_its_name_and_https_except_for_its_health():
    def get(path, headers):
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as line:
            line.request("GET", path, headers=headers)
            reply = line.getresponse()
            return reply.status, reply.headers

    plain = {"Host": "log.example.org"}
    secure = plain | {"X-Forwarded-Proto": "https"}
    with Server(**HOSTED) as server:
        assert get("/health/", {})[0] == 204
        assert get("/", secure | {"Host": "localhost"})[0] == 400
        assert get("/", plain)[1]["Location"] == "https://log.example.org/"
        assert get("/", secure)[0] == 403
        status, headers = get("/account/sign-in/", secure)
    assert status == 200
    assert "Secure" in headers["Set-Cookie"]


@pytest.mark.django_db
def test_health_fails_with_the_database(client):
    assert client.get("/health/").status_code == 204
    with patch.object(connection, "cursor", side_effect=OperationalError):
        assert client.get("/health/").status_code == 503
