import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.db import connection

from campaign.server import environment


def test_tests_use_a_throwaway_data_folder(settings):
    assert settings.DATA_DIR.name.startswith("havenlog-tests-")


def test_the_data_folder_is_the_platforms_unless_chosen(monkeypatch, tmp_path):
    monkeypatch.setattr(
        environment.platformdirs, "user_data_dir", lambda name, **_: tmp_path / name
    )
    monkeypatch.setenv("HAVENLOG_DATA_DIR", "")
    assert environment.data_folder() == tmp_path / "havenlog"

    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("HAVENLOG_DATA_DIR", "~/games/log")
    assert environment.data_folder() == tmp_path / "games" / "log"
    assert (tmp_path / "games" / "log").is_dir()


def test_the_secret_key_is_made_once_and_private(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(environment.secret_key, [tmp_path] * 8))
    assert len(key) >= 50
    assert (tmp_path / "secret_key").stat().st_mode & 0o777 == 0o600


def test_an_empty_secret_key_is_replaced(tmp_path):
    (tmp_path / "secret_key").write_text("\n")
    assert len(environment.secret_key(tmp_path)) >= 50


def test_dates_follow_the_computers_time_zone():
    script = "from django.utils import timezone; print(timezone.localtime().strftime('%z'))"
    environment = {"TZ": "Asia/Kolkata", "DJANGO_SETTINGS_MODULE": "campaign.settings"}
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | environment, cwd=Path(__file__).parents[2]
    )
    assert printed.strip() == b"+0530"


@pytest.mark.parametrize(("hours", "zone"), [(2, "Etc/GMT-2"), (-8, "Etc/GMT+8"), (0, "Etc/GMT+0")])
def test_a_zone_with_no_name_keeps_its_offset(monkeypatch, hours, zone):
    clock = SimpleNamespace(localtime=lambda: SimpleNamespace(tm_gmtoff=hours * 3600))
    monkeypatch.setattr(environment, "time", clock)
    monkeypatch.setattr(environment.tzlocal, "get_localzone_name", lambda: None)
    assert environment.time_zone() == zone


@pytest.mark.django_db
def test_sqlite_waits_its_turn_and_writes_durably():
    with connection.cursor() as cursor:
        pragmas = ["journal_mode", "synchronous", "busy_timeout"]
        values = [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas]
    assert values == ["wal", 2, 20_000]  # 2 is FULL
    assert connection.transaction_mode == "IMMEDIATE"
