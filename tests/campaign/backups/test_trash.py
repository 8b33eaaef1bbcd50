from datetime import timedelta

from django.utils import timezone

from campaign import backups
from campaign.backups import trash
from campaign.models import Campaign
from campaign.timeline import writer
from tests.campaign.backups.keeping import prologue_under_way
from tests.campaign.people.joining.joining import join
from tests.campaign.season2.browsing.visiting import Page, url
from tests.campaign.timeline.playing import all_rows


def test_a_deleted_campaign_comes_back_as_it_was(db, client):
    campaign = prologue_under_way()
    backup = backups.export(campaign)
    assert "Recently deleted" not in Page(client.get("/")).text
    home = Page(client.post(url("delete-campaign", campaign), follow=True))
    until = timezone.localtime(timezone.now() + timedelta(days=30))
    assert f"First voyage Kept until {until.day} " in home.text
    assert client.get(url("overview", campaign)).status_code == 404
    for _tap in range(2):
        assert client.post(url("bring-back", campaign)).url == url("overview", campaign)
    assert backups.export(campaign) == backup
    assert "Recently deleted" not in Page(client.get("/")).text


def test_a_guest_neither_sees_nor_brings_back_a_deleted_campaign(db, settings):
    settings.LAN = True
    guest, deleted = join(writer.create("Thursdays"), "Sam"), writer.create("Fridays")
    trash.delete(deleted)
    assert "Fridays" not in Page(guest.get("/")).text
    assert guest.post(url("bring-back", deleted)).status_code == 404
    assert Campaign.objects.get(pk=deleted.pk).deleted


def test_after_thirty_days_nothing_is_left_of_it(db, client):
    writer.create("Live")
    writer.create("Recent", deleted=timezone.now() - timedelta(days=29, hours=23))
    before, old = all_rows(), prologue_under_way()
    old.deleted = timezone.now() - timedelta(days=30, minutes=1)
    old.save()
    trash.purge()
    assert all_rows() == before
    assert "too long ago" in Page(client.post(url("bring-back", old), follow=True)).text
