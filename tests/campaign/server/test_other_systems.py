"""Windows and macOS, imitated with folders and patched names."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from ctypes.macholib.dyld import dyld_find
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from campaign.server import environment, stopping

STORE = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_x64__qbz5n2kfra8p0"
ORDINARY = r"C:\Users\Sam\AppData\Local\Programs\Python\Python312"


@pytest.fixture
def windows(monkeypatch, tmp_path):
    """Gives the data folder that a Python installed at that place would use."""
    usual = tmp_path / "AppData/Local/havenlog"
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("HAVENLOG_DATA_DIR")
    monkeypatch.setattr(environment.platformdirs, "user_data_dir", lambda *_, **__: str(usual))

    def data_folder(prefix):
        monkeypatch.setattr(
            environment, "sys", SimpleNamespace(platform="win32", base_prefix=prefix)
        )
        return environment.data_folder()

    return data_folder


def package(home, version):
    name = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    return home / "AppData/Local/Packages" / name / "LocalCache/Local/havenlog"


def fill(folder, text, written=2000):
    (folder / "copies").mkdir(parents=True)
    for name in ("havenlog.sqlite3", "havenlog.sqlite3-wal", "secret_key", "copies/daily"):
        (folder / name).write_text(text)
        os.utime(folder / name, (written, written))


def contents(folder):
    return {str(f.relative_to(folder)): f.read_text() for f in folder.rglob("*") if f.is_file()}


def test_the_stores_python_stays_out_of_appdata_and_later_pythons_follow(windows, tmp_path):
    assert windows(STORE) == windows(ORDINARY) == tmp_path / "Haven Log data"
    assert not (tmp_path / "AppData").exists()


def test_an_ordinary_python_keeps_its_folder(windows, tmp_path):
    fill(tmp_path / "AppData/Local/havenlog", "ours")
    fill(package(tmp_path, "3.12"), "a trial")
    assert windows(ORDINARY) == tmp_path / "AppData/Local/havenlog"


@pytest.mark.parametrize("python", [STORE, ORDINARY])
def test_the_newest_data_in_a_package_is_brought_along_once(windows, tmp_path, python):
    fill(package(tmp_path, "3.11"), "ours")
    fill(package(tmp_path, "3.12"), "a trial", written=1000)
    folder = windows(python)
    assert folder == tmp_path / "Haven Log data"
    assert contents(folder) == contents(package(tmp_path, "3.11")) != {}
    (folder / "havenlog.sqlite3").write_text("played on")
    assert (windows(python) / "havenlog.sqlite3").read_text() == "played on"


def test_a_copy_that_fails_is_tried_again_and_starts_no_empty_site(windows, tmp_path):
    fill(tmp_path / "AppData/Local/havenlog", "ours")
    unreadable = tmp_path / "AppData/Local/havenlog/unreadable"
    unreadable.symlink_to("nowhere")
    with pytest.raises(OSError, match="unreadable"):
        windows(STORE)
    assert [each.name for each in tmp_path.iterdir()] == ["AppData"]
    unreadable.unlink()
    assert (windows(STORE) / "havenlog.sqlite3").read_text() == "ours"


def test_any_python_on_macos_finds_homebrews_pango(monkeypatch, tmp_path):
    """`dyld_find` is what `ctypes.util.find_library` calls there."""
    monkeypatch.setattr(environment, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/mine")
    present = {"/opt/homebrew/lib/libpango-1.0.dylib", "/mine/libmine.dylib", "/usr/lib/libc.dylib"}
    monkeypatch.setattr(os.path, "isfile", present.__contains__)
    with pytest.raises(ValueError, match="could not be found"):
        dyld_find("libpango-1.0.dylib")
    environment.find_mac_libraries()
    assert {dyld_find(path.rpartition("/")[2]) for path in present} == present


def test_closing_the_console_on_windows_interrupts_and_waits_for_the_clearing_up(monkeypatch):
    windows, events = Mock(), []
    windows.WINFUNCTYPE.return_value = lambda function: function
    monkeypatch.setattr(stopping, "ctypes", windows)
    monkeypatch.setattr(stopping, "sys", SimpleNamespace(platform="win32"))
    with ThreadPoolExecutor(1) as pool, stopping.signals_interrupt():
        handler, _added = windows.windll.kernel32.SetConsoleCtrlHandler.call_args.args
        assert not handler(0)  # Ctrl-C is left to Python
        try:
            closing = pool.submit(lambda: (time.sleep(0.05), handler(2), events.append("ended")))
            for _wait in range(1000):
                time.sleep(0.01)
        except KeyboardInterrupt:
            time.sleep(0.05)
            events.append("cleared up")
    closing.result()
    assert events == ["cleared up", "ended"]
