from io import BytesIO

import pytest
from django.conf import settings
from django.urls import reverse
from pypdf import PdfReader

from campaign.reports import pdf
from campaign.timeline import writer

pytestmark = pytest.mark.django_db


def photo_url(campaign, photo):
    return pdf.SITE + reverse("photo", args=(campaign.pk, photo.pk))


def test_bundled_files_and_the_campaigns_own_photos_are_loaded():
    campaign = writer.create("Ours")
    photo = campaign.photos.create(jpeg=b"ours")
    assert pdf.asset(photo_url(campaign, photo), campaign) == (b"ours", "image/jpeg")
    body, content_type = pdf.asset(f"{pdf.SITE}{settings.STATIC_URL}css/report.css", campaign)
    assert (b"@page" in body, content_type) == (True, "text/css")


def test_nothing_else_is_loaded(tmp_path):
    ours, theirs = writer.create("Ours"), writer.create("Theirs")
    photo = theirs.photos.create(jpeg=b"theirs")
    private = tmp_path / "private.txt"
    private.write_text("private")
    for url in (
        photo_url(theirs, photo),
        photo_url(ours, photo),
        private.as_uri(),
        f"{pdf.SITE}{settings.STATIC_URL}{private}",
        f"{pdf.SITE}{settings.STATIC_URL}../pyproject.toml",
        f"{pdf.SITE}{settings.STATIC_URL}%2e%2e/pyproject.toml",
        f"{pdf.SITE}{settings.STATIC_URL}css",
        f"{pdf.SITE}/campaigns/{ours.pk}/",
    ):
        with pytest.raises(PermissionError):
            pdf.asset(url, ours)


def test_weasyprint_loads_through_that_gate(tmp_path):
    style = tmp_path / "style.css"
    style.write_text("p::after { content: 'private' }")
    page = f'<link rel="stylesheet" href="{style.as_uri()}"><p>Public</p>'
    document = PdfReader(BytesIO(pdf.render(page, writer.create("Ours"))))
    assert document.pages[0].extract_text() == "Public"
