"""The progress page, and who may see it."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F
from django.test import Client
from django.urls import reverse

from campaign import backups
from campaign.backups import trash
from campaign.jobs import spool, storage
from campaign.models import Campaign, Job, StoredChunk
from campaign.reports import pdf
from campaign.timeline import writer
from tests.campaign.jobs.conftest import BROWSER
from tests.campaign.people.accounts.signing import owner_of
from tests.campaign.people.joining.joining import join

pytestmark = pytest.mark.django_db

DOCUMENT = b"%PDF" + bytes(range(256)) * 5000  # of several chunks


@pytest.fixture
def campaign(monkeypatch):
    monkeypatch.setattr(pdf, "render", lambda _html, _campaign: DOCUMENT)
    return writer.create("Ours")


def start_printing(client, campaign):
    address = reverse("report-pdf", args=(campaign.pk,)) + "?kind=box&progress"
    return client.get(address, headers=BROWSER).url


def test_only_a_browser_that_follows_our_link_gets_a_progress_page(client, campaign):
    address = reverse("report-pdf", args=(campaign.pk,)) + "?kind=box"
    assert client.get(address, headers=BROWSER).content == DOCUMENT
    assert client.get(address + "&progress").content == DOCUMENT
    page = start_printing(client, campaign)
    assert client.get(page + "?poll").status_code == 204
    assert f'href="{page}result/"' in client.get(page).text
    download = client.get(page + "result/")
    assert download.getvalue() == DOCUMENT
    assert download["Content-Disposition"].endswith('"ours-where-we-left-off.pdf"')


def test_a_result_is_kept_for_an_hour(client, campaign):
    page = start_printing(client, campaign)
    for minutes, status in ((59, 200), (2, 404)):
        Job.objects.update(updated=F("updated") - timedelta(minutes=minutes))
        StoredChunk.objects.update(stored=F("stored") - timedelta(minutes=minutes))
        trash.purge()
        assert client.get(page + "result/").status_code == status
    assert "no longer here" in client.get(page).text
    assert not StoredChunk.objects.exists()


def test_a_job_whose_server_was_killed_says_so(client, campaign):
    page = start_printing(client, campaign)
    Job.objects.update(state="unfinished", updated=F("updated") - timedelta(minutes=2))
    assert "interrupted" in client.get(page).text
    assert start_printing(client, campaign) != page


def test_a_report_is_for_those_who_are_in_its_campaign_now(campaign, settings):
    settings.LAN = True
    guest, neighbour = join(campaign, "Sam"), join(writer.create("Next door"), "Lee")
    page = start_printing(guest, campaign)
    for address in (page, page + "result/", page + "?poll"):
        assert guest.get(address).status_code < 300
        assert (neighbour.get(address).status_code, Client().get(address).status_code) == (404, 403)
    campaign.members.update(revoked=True)
    assert guest.get(page + "result/").status_code == 403


def test_a_restore_is_its_owners_and_ends_in_the_campaign_or_a_reason(
    campaign, settings, tmp_path, monkeypatch
):
    monkeypatch.setattr(spool.tempfile, "tempdir", str(tmp_path))
    settings.LAN = settings.HOSTED = True
    backup = backups.export(campaign)
    other, alex = owner_of(campaign, "noor"), owner_of(writer.create("Mine"))

    def send(data):
        file = SimpleUploadedFile("ours.zip", data)
        return alex.post("/import/", {"files": file}, headers=BROWSER).url

    page = send(backup)
    assert other.get(page).status_code == 404
    assert "The backup is here" in alex.get(page, follow=True).text
    assert Campaign.objects.get(name="Ours", owner__username="alex")
    assert "damaged or was edited" in alex.get(send(backup[:60] + b"x" + backup[61:])).text
    assert list(tmp_path.iterdir()) == []


def test_an_answer_after_the_upload_has_expired_asks_for_it_again(client, campaign):
    file = SimpleUploadedFile("ours.zip", backups.export(campaign))
    question = client.post("/import/", {"files": file}).url
    StoredChunk.objects.update(stored=F("stored") - 2 * storage.KEPT_FOR)
    storage.remove_expired()
    assert "Choose the file again" in client.post(question, follow=True).text
    assert Campaign.objects.count() == 1
