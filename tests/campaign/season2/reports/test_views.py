import pytest
from django.urls import reverse

from campaign.reports import pdf
from campaign.timeline import writer

pytestmark = pytest.mark.django_db


@pytest.fixture
def urls():
    campaign = writer.create('Süd/"West"')
    names = ("reports", "report-preview", "report-pdf")
    return {name: reverse(name, args=(campaign.pk,)) for name in names}


def test_the_page_leads_to_the_preview_and_the_pdf(client, urls):
    page = client.get(urls["reports"]).text
    assert urls["report-preview"] in page
    assert urls["report-pdf"] in page
    assert "Pango" not in page
    assert "data-print" in client.get(urls["report-preview"]).text

    download = client.get(urls["report-pdf"])
    assert download["Content-Type"] == "application/pdf"
    assert download["Content-Disposition"].endswith("s%C3%BCdwest-chronicle.pdf")
    assert download.content.startswith(b"%PDF-")


def test_without_pango_the_preview_stands_in_and_says_how_to_get_it(client, urls, no_pango):
    assert client.get(urls["report-pdf"]).url.startswith(urls["report-preview"])
    for name in ("reports", "report-preview"):
        page = client.get(urls[name]).text
        assert pdf.install_line() in page
        assert urls["report-pdf"] not in page
    assert "data-print" in page


def test_an_unknown_kind_or_campaign_is_not_found(client, urls):
    assert client.get(urls["report-preview"], {"kind": "base"}).status_code == 404
    for query in ({"safe_for": "never"}, {"kind": "poster", "safe_for": "may"}, {"game": "1"}):
        assert client.get(urls["report-preview"], query).status_code == 404
    for name in urls:
        assert client.get(reverse(name, args=(999,))).status_code == 404
