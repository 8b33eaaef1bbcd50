"""A new name of a haven or a character differs from the others in its campaign."""

import pytest
from django.urls import reverse

from campaign.models import Campaign
from campaign.season2.catch_up.forms import CrewForm
from campaign.season2.storage import snapshots
from campaign.season2.wording import Words
from rules.season2.catalogue import STARTING_HAVENS
from tests.campaign.season2.browsing.visiting import Page, url, visit

TAKEN = "is taken in this campaign"
FIRST, SECOND, THIRD = STARTING_HAVENS


def edit(client, page, campaign, *args, **typed):
    values = visit(client, page, campaign, *args).values
    return client.post(url(page, campaign, *args), values | typed)


@pytest.mark.parametrize("twin", ["Möwe", "MÖWE", "Mo\u0308we", "Mö we", "Mö\u200bwe"])
@pytest.mark.parametrize("page", ["new-campaign", "begin-catch-up"])
def test_a_new_campaigns_havens_differ(client, db, page, twin):
    sent = {"name": "Ours", FIRST: "Möwe", SECOND: "Mowe", THIRD: twin}
    assert Page(client.post(reverse(page), sent)).text.count(TAKEN) == 1
    assert not Campaign.objects.exists()


def test_a_haven_cannot_take_anothers_name_but_two_can_swap(client, empty):
    assert TAKEN in Page(edit(client, "edit-havens", empty, **{FIRST: "pillar"})).text
    edit(client, "edit-havens", empty, **{FIRST: "Pillar", SECOND: "Northlight"})
    assert empty.locations.get(key=FIRST).name == "Pillar"


def test_a_new_character_needs_a_name_of_their_own(client, empty):
    edit(client, "new-character", empty, name="Ines", job="farmer")
    assert TAKEN in Page(edit(client, "new-character", empty, name="ines", job="instructor")).text
    assert empty.characters.count() == 1


def test_a_character_cannot_be_renamed_to_another(client, crewed):
    assert TAKEN in Page(edit(client, "edit-character", crewed, "c2", name="Ines")).text
    assert edit(client, "edit-character", crewed, "c1", name="INES").status_code == 302
    names = {f"name-{each.key}": each.name for each in crewed.characters.all()}
    world, words = snapshots.world_of(crewed), Words(crewed)
    form = CrewForm(names | {"name-c2": "Ines"}, world=world, words=words, names=())
    assert TAKEN in form.errors["name-c2"][0]


def test_older_duplicates_do_not_stop_other_edits(client, crewed):
    crewed.characters.update(name="Ines")
    crewed.locations.filter(key=SECOND).update(name="Northlight")
    assert edit(client, "edit-character", crewed, "c2", age=20).status_code == 302
    assert edit(client, "edit-havens", crewed, **{THIRD: "Tern"}).status_code == 302
