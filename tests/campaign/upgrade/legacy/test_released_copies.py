"""Automatic copies that the first release made have its schema."""

import lzma
from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from campaign.backups.automatic import copies
from campaign.models import Campaign, Invitation
from tests.campaign.backups.keeping import FIXTURES
from tests.campaign.timeline.playing import all_rows, with_timelines_renumbered

pytestmark = pytest.mark.django_db

# Photos and revoked links get new addresses, and open pages are told of the change.
RENEWED = {
    "Campaign": ["updated"],
    "Invitation": ["token"],
    "Photo": ["id"],
    "Note": ["photo_id"],
    "Character": ["photo_id"],
}


def rows():
    found = with_timelines_renumbered(all_rows())
    for model, fields in RENEWED.items():
        for row in found[model]:
            row |= {field: bool(row[field]) for field in fields}
    return found


def test_they_are_listed_and_come_back_as_an_update_would_leave_them(client, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    copies.folder().mkdir()
    frozen = lzma.decompress((FIXTURES / "legacy/format-1/havenlog.sqlite3.xz").read_bytes())
    (copy := copies.folder() / "daily-2026-03-05.sqlite3").write_bytes(frozen)
    page = client.get(reverse("copies")).text
    assert "5 Mar 2026" in page
    assert page.count("?campaign=") == 13

    # The links of a campaign that was gone come back revoked.
    Invitation.objects.filter(campaign__name__startswith="Box").update(revoked=True)
    updated = rows()
    Campaign.objects.filter(name__startswith="Box").delete()
    Campaign.objects.update(name="Renamed")
    call_command("restore_copy", copy.name, "--all", stdout=StringIO())
    assert rows() == updated
    assert copy.read_bytes() == frozen
