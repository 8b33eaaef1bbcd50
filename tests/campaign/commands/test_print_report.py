import errno
from pathlib import Path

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
    havenlog("print_report", id, path, "--kind", "campaign", "--lang", "en")
    assert PdfReader(path).metadata.title == "Ours · Campaign report"
    assert list(tmp_path.iterdir()) == [path]


def test_a_full_disk_leaves_the_older_file_alone(havenlog, id, tmp_path, quick_pdf, monkeypatch):
    def write_half(path, content):
        path.write_text("%PDF-")
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "report.pdf"
    path.write_text("older")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert "No space left" in havenlog.refusal("print_report", id, path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["older"]


@pytest.mark.parametrize("name", ["", "missing/report.pdf"])
def test_a_place_that_cannot_hold_the_file_is_named(havenlog, id, tmp_path, quick_pdf, name):
    assert str(tmp_path / name) in havenlog.refusal("print_report", id, tmp_path / name)
    assert list(tmp_path.iterdir()) == []


def test_without_pango_it_says_how_to_get_it(havenlog, id, tmp_path, no_pango):
    assert pdf.install_line() in havenlog.refusal("print_report", id, tmp_path / "report.pdf")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("option", ["--kind", "--lang"])
def test_an_unknown_kind_or_language_is_refused(havenlog, id, tmp_path, option):
    assert option in havenlog.refusal("print_report", id, tmp_path / "report.pdf", option, "xx")
