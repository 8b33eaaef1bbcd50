import errno
import os

import pytest
from pypdf import PdfReader

from campaign.reports import pdf
from campaign.timeline import writer


@pytest.fixture
def id(transactional_db):
    return writer.create("Ours").pk


@pytest.fixture
def quick_pdf(monkeypatch):
    monkeypatch.setattr(pdf, "render", lambda *_: b"%PDF- a new report")


def test_the_report_replaces_an_older_one(havenlog, id, tmp_path):
    path = tmp_path / "report.pdf"
    path.write_text("older")
    havenlog("print_report", id, path, "--paper", "Letter", "--lang", "en")
    assert PdfReader(path).metadata.title == "Ours · Chronicle"
    assert PdfReader(path).pages[0].mediabox[2:] == [612, 792]
    assert list(tmp_path.iterdir()) == [path]


def test_a_full_disk_leaves_the_older_file_alone(havenlog, id, tmp_path, quick_pdf, monkeypatch):
    def no_room(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "report.pdf"
    path.write_text("older")
    monkeypatch.setattr(os, "fsync", no_room)
    assert "No space left" in havenlog.refusal("print_report", id, path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["older"]


@pytest.mark.parametrize("name", ["", "missing/report.pdf"])
def test_a_place_that_cannot_hold_the_file_is_named(havenlog, id, tmp_path, quick_pdf, name):
    assert str(tmp_path / name) in havenlog.refusal("print_report", id, tmp_path / name)
    assert list(tmp_path.iterdir()) == []


def test_without_pango_it_says_how_to_get_it(havenlog, id, tmp_path, no_pango):
    assert pdf.install_line() in havenlog.refusal("print_report", id, tmp_path / "report.pdf")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("option", ["--kind", "--lang", "--paper", "--safe-for", "--game"])
def test_an_unknown_option_value_is_refused(havenlog, id, tmp_path, option):
    assert option in havenlog.refusal("print_report", id, tmp_path / "report.pdf", option, "xx")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--kind", "poster", "--safe-for", "may"), "Only the chronicle"),
        (("--game", "1"), "--kind game"),
        (("--kind", "game", "--game", "7"), "no game 7"),
    ],
)
def test_an_option_is_never_silently_ignored(havenlog, id, tmp_path, options, message):
    assert message in havenlog.refusal("print_report", id, tmp_path / "report.pdf", *options)
