import pytest
from django.urls import reverse

from campaign.season2.box import box_sync
from campaign.season2.storage import snapshots
from campaign.season2.wording import Words
from campaign.timeline import writer
from rules.season2.records import SetCardSticker
from tests.campaign.season2.record.group import Group
from tests.samples import sample

pytestmark = pytest.mark.django_db


@pytest.fixture
def campaign():
    campaign = sample(before="february")
    campaign.has_box = True
    campaign.save()
    return campaign


def test_the_overview_points_to_the_list_until_the_box_matches(client, campaign):
    url = reverse("box", args=(campaign.pk,))
    assert "Your box is behind" in client.get(campaign.get_absolute_url()).text
    assert "Write in January, attempt 1: won at rationing 4." in client.get(url).text

    assert client.post(url, {"changes": "soon"}).status_code == 400
    page = Group(client, campaign).matches().text
    assert "Your box is in step" in page
    assert "Bring the box up to date" not in client.get(campaign.get_absolute_url()).text


def test_packing_up_offers_the_box_sheet(client, campaign):
    sheet = f"{reverse('report-preview', args=(campaign.pk,))}?kind=box"
    assert sheet in client.get(campaign.get_absolute_url()).text
    assert "Where we left off" in client.get(sheet).text


def test_the_audit_counts_a_new_box_and_names_a_stickered_copy():
    campaign = writer.create("Ours")
    writer.play(campaign, SetCardSticker("infection:lagos:2", "well-stocked"))
    stacks = {s.title: s for s in box_sync.audit(snapshots.world_of(campaign), Words(campaign))}
    totals = [stacks[title].total for title in ("City cards", "Infection deck", "Epidemics")]
    assert totals == [36, 27, 5]
    marked = [(h.name, h.copies, h.marked) for h in stacks["Infection deck"].holdings if h.marked]
    assert marked == [("Lagos", 3, ["1× Well Stocked"])]
