"""Hosted, a campaign belongs to the account that made it."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from campaign import backups
from campaign.backups import trash
from campaign.models import Campaign
from campaign.season2 import practice
from campaign.season2.catch_up import storing
from campaign.timeline import writer
from rules.season2.catalogue import STARTING_HAVENS
from tests.campaign.commands.conftest import havenlog  # noqa: F401
from tests.campaign.people.accounts.signing import (
    account,
    owner_of,
    reaches,
    signed_in,
    try_sign_in,
)
from tests.campaign.people.joining.joining import link_to

NAMES = {"token": "same", "name": "Ours", **{haven: haven for haven in STARTING_HAVENS}}
LOG = "Month,Result\nJanuary,Won\nFebruary,Lost\n"


def from_a_backup(client):
    original = writer.create("Ours")
    file = SimpleUploadedFile("ours.zip", backups.export(original))
    original.delete()
    return client.post(reverse("import"), {"token": "same", "files": file})


WAYS = {
    "new": lambda client: client.post(reverse("new-campaign"), NAMES),
    "prologue": lambda client: client.post(reverse("try-prologue"), NAMES),
    "sample": lambda client: client.post(reverse("add-sample"), {"extent": "january"}),
    "box": lambda client: client.post(reverse("begin-catch-up"), NAMES),
    "log": lambda client: client.post(client.post(reverse("import"), {"pasted": LOG}).url, NAMES),
    "backup": from_a_backup,
}


@pytest.mark.parametrize("way", WAYS)
def test_however_a_campaign_is_made_it_is_its_makers_alone(way):
    people = [account("alex"), account("lee")]
    alex, lee = signed_in("alex"), signed_in("lee")
    for client in (alex, lee):
        assert client.get(WAYS[way](client).url, follow=True).status_code == 200
    first, second = Campaign.objects.order_by("pk")
    assert [first.owner, second.owner] == people
    assert reaches(alex, first, "settings")
    assert not reaches(lee, first)
    assert first.get_absolute_url() not in lee.get("/").text


def test_a_practice_game_is_its_campaigns_owners(crewed):
    alex = owner_of(crewed)
    account("lee")
    copy = practice.start(crewed, ("", ""))
    assert reaches(alex, copy, "table")
    assert not reaches(signed_in("lee"), copy, "table")


def test_only_its_owner_sees_and_brings_back_a_deleted_campaign(crewed):
    alex, lee = owner_of(crewed), owner_of(writer.create("Next door"), "lee")
    trash.delete(crewed)
    back = reverse("bring-back", args=(crewed.pk,))
    assert (back in alex.get("/").text, back in lee.get("/").text) == (True, False)
    assert lee.post(back).status_code == 404
    assert not reaches(alex, crewed)
    alex.post(back)
    assert reaches(alex, crewed)


def test_a_guest_with_an_account_cannot_import_into_the_hosts_campaign():
    theirs = storing.begin("Theirs")
    account("sam")
    sam = signed_in("sam")
    sam.post(link_to(theirs), {"name": "Sam"})
    preview = sam.post(reverse("import"), {"pasted": LOG}).url
    sam.post(f"{preview}?into={theirs.pk}")
    assert not theirs.games.exists()


def test_the_invitation_has_the_sites_address_and_the_owner_writes_under_their_name(crewed):
    alex = owner_of(crewed)
    page = alex.get(reverse("invite", args=(crewed.pk,))).text
    assert f"https://log.example.org{link_to(crewed)}" in page
    alex.post(reverse("new-note", args=(crewed.pk,)), {"subject": "campaign:", "text": "Tea"})
    assert crewed.notes.get().author == "alex"


def test_an_import_on_the_command_line_gets_its_owner_or_says_how(havenlog, tmp_path):  # noqa: F811
    account("alex")
    (file := tmp_path / "ours.zip").write_bytes(backups.export(writer.create("Ours")))
    assert "There are: alex." in havenlog.refusal("import_campaign", file, "--owner", "alix")
    assert Campaign.objects.count() == 1
    given = havenlog.json("import_campaign", file, "--owner", "Alex")
    assert reaches(signed_in("alex"), Campaign.objects.get(pk=given["id"]), "settings")
    loose = havenlog.json("import_campaign", file)
    assert f"give_campaign {loose['id']} NAME" in loose["warnings"][0]


def choose_password(link, password):
    sent = {"new_password1": password, "new_password2": password}
    return Client().post(link.removeprefix("https://log.example.org"), sent).status_code


def test_the_command_line_makes_an_account_recovers_it_and_gives_it_a_campaign(havenlog):  # noqa: F811
    campaign = writer.create("Ours")
    first = havenlog.json("create_account", "Alex")["link"]
    assert try_sign_in(Client(), "alex", "!").status_code == 200
    assert choose_password(first, "tide rope lantern") == 302
    assert choose_password(first, "some other words") == 404
    lost = signed_in("alex")
    assert not reaches(lost, campaign)
    havenlog("give_campaign", campaign.pk, "Alex")
    assert reaches(lost, campaign, "settings")

    second = re.search(r"https://log\.example\.org/\S+", havenlog("recover_account", "alex").out)[0]
    assert choose_password(second, "gull mast biscuit") == 302
    assert not reaches(lost, campaign)
    assert reaches(signed_in("alex", "gull mast biscuit"), campaign)

    assert "taken" in havenlog.refusal("create_account", "alex")
    assert "There are: alex." in havenlog.refusal("recover_account", "alix")
