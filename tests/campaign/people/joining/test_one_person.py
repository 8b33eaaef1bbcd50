"""A person is one person, whatever device they come from."""

import pytest
from django.test import Client
from django.urls import reverse

from campaign import access
from campaign.models import Claim, Role
from campaign.season2 import practice
from tests.campaign.classic.tables import seated, started
from tests.campaign.commands.conftest import havenlog  # noqa: F401
from tests.campaign.people.accounts.signing import account, sign_up, try_sign_in
from tests.campaign.people.joining.joining import join, link_to
from tests.campaign.season2.browsing.visiting import Page, lose_a_game, url, visit
from tests.campaign.seating.sitting import Person


@pytest.fixture
def trio(owner):
    campaign = started(("Ada", "Ben", "Cy"))
    campaign.owner_name = "Ada"
    campaign.save(update_fields=("owner_name",))
    return seated(campaign, owner, "Ben", "Cy")


def claim(campaign, name):
    phone = Client()
    phone.post(link_to(campaign), {"name": name, "claim": ""})
    return phone


def answer(person, agree=True, claim=None):
    sent = {"claim": claim or Claim.objects.first().pk, "agree": "on" if agree else "off"}
    person.html = person.client.post(url("table-claim", person.campaign), sent, follow=True).text
    return person


def is_in(client, campaign):
    return client.get(url("pulse", campaign)).status_code == 200


@pytest.mark.parametrize("name", ["Ben", " BEN", "B\u200ben"])
def test_the_same_name_asks_is_that_you_and_makes_no_second_guest(trio, name):
    campaign = trio[0].campaign
    assert (
        "Is that you? Ben has joined" in Page(Client().post(link_to(campaign), {"name": name})).text
    )
    assert (campaign.members.count(), Claim.objects.count()) == (2, 0)


def test_the_owner_confirms_and_the_seat_is_back(trio):
    ada, ben, _cy = trio
    campaign, phone = ada.campaign, claim(ada.campaign, "ben")
    phone.post(link_to(campaign), {"name": "Ben", "claim": ""})  # a second tap
    code = str(Claim.objects.get().code)
    assert code in Page(phone.get(link_to(campaign))).text
    assert (is_in(phone, campaign), phone.get(reverse("claim-waiting")).status_code) == (False, 204)
    assert all(code in ada.look(page).text for page in ("play/", "classic/", "invite/"))
    answer(answer(ada, claim=(pk := Claim.objects.get().pk)), claim=pk)
    assert phone.get(reverse("claim-waiting"))["HX-Refresh"] == "true"
    table = Page(phone.get(link_to(campaign), follow=True)).text
    assert "Ben (you)" in table
    assert "Ben carries on from another device. Agreed by Ada." in table
    assert (is_in(ben.client, campaign), campaign.members.count()) == (False, 2)


def test_the_table_confirms_together_when_the_owner_does_not_play(trio):
    ada, ben, cy = trio
    dee, lee = (
        Person.joining(ada.campaign, "Dee"),
        Person.joining(ada.campaign, "Lee", Role.SPECTATOR),
    )
    ada.arrange(seat=0, to=dee.key)
    phone = claim(ada.campaign, "Ben")
    assert "Is that Ben?" not in lee.look().text
    answer(lee, agree=False)
    assert "Waiting for Dee" in answer(cy).text
    ben.call_in()
    assert "Ben still has the table open" in answer(dee).text
    assert not is_in(phone, ada.campaign)
    ben.drop_out()
    answer(dee)
    assert is_in(phone, ada.campaign)


def test_a_guest_without_a_seat_is_confirmed_by_the_owner_or_themselves(crewed):
    sam, kim = Person.joining(crewed, "Sam"), Person.joining(crewed, "Kim").arrange(take=0)
    phone = claim(crewed, "Sam")
    answer(kim)
    assert not is_in(phone, crewed)
    assert "Is that you?" in sam.look("").text
    answer(sam)
    assert is_in(phone, crewed)


def test_one_no_ends_a_claim_and_a_yes_lets_in_one_device_only(trio):
    ada, ben, cy = trio
    campaign = ada.campaign
    refused, stranger, real = (claim(campaign, "Ben") for _device in range(3))
    first, _second, third = Claim.objects.values_list("pk", flat=True)
    answer(cy, agree=False)
    answer(ada, claim=first)
    assert "did not confirm that you are Ben" in Page(refused.get(link_to(campaign))).text
    assert is_in(ben.client, campaign)
    answer(ada, claim=third)
    assert [is_in(each, campaign) for each in (refused, stranger, real)] == [False, False, True]
    assert not Claim.objects.exists()


def test_a_claim_ends_with_its_link_or_when_another_name_is_chosen(trio):
    ada = trio[0]
    phone = claim(ada.campaign, "Ben")
    phone.post(link_to(ada.campaign), {"name": "Benny"})
    assert not Claim.objects.exists()
    phone = claim(ada.campaign, "Ben")
    ada.client.post(url("revoke-link", ada.campaign))
    answer(ada)
    assert not is_in(phone, ada.campaign)


def test_only_the_owner_lets_a_removed_guest_back_in(trio):
    ada, ben, cy = trio
    ada.client.post(url("revoke-guest", ada.campaign, ben.key))
    phone = claim(ada.campaign, "Ben")
    answer(cy)
    assert not is_in(phone, ada.campaign)
    assert "You removed this guest" in ada.look().text
    answer(ada)
    assert is_in(phone, ada.campaign)


def test_a_claim_shows_at_a_practice_table(owner, crewed):
    lose_a_game(crewed)
    join(crewed, "Sam")
    host = Person(owner, copy := practice.start(crewed, ("", "")))
    copy.refresh_from_db()
    phone = claim(crewed, "Sam")
    assert (
        "Is that Sam?" in host.look(f"play/follow/?revision={copy.revision}&seen={copy.stamp}").text
    )
    answer(host)
    assert is_in(phone, copy)


@pytest.mark.parametrize("name", ["ada", "Host", "the owner", "Spielleitung"])
def test_no_guest_gets_the_owners_name(trio, name):
    page = Page(Client().post(link_to(trio[0].campaign), {"name": name, "claim": ""}))
    assert "is the owner’s name" in page.text


def test_the_owner_gets_no_guests_name_and_keeps_their_games_under_a_new_one(trio):
    ada = trio[0]
    assert (
        "“ben” is taken" in Page(ada.client.post(url("invite", ada.campaign), {"name": "ben"})).text
    )
    assert "“Cy” is taken" in ada.arrange(name="Cy").text
    assert ada.arrange(name="Adele").campaign.games.get().players == ["Adele", "Ben", "Cy"]


def test_a_guest_with_an_account_is_told_to_sign_in(guest, crewed):
    sign_up(guest, "sam")
    page = Page(Client().post(link_to(crewed), {"name": "Sam", "claim": ""}))
    assert "If that is you, sign in." in page.text
    assert not Claim.objects.exists()


def by_the_owners_link(ghost, **_):
    ghost.client.get(reverse("owner-link", args=(access.owner_key(),)))


def by_signing_in(ghost, settings, **_):
    settings.HOSTED, ghost.campaign.owner = True, account("alex")
    ghost.campaign.save(update_fields=("owner",))
    try_sign_in(ghost.client, "alex")


def by_being_given_it(ghost, settings, command):
    sign_up(ghost.client, "alex")
    settings.HOSTED = True
    command("give_campaign", ghost.campaign.pk, "alex")


@pytest.mark.parametrize("become_owner", [by_the_owners_link, by_signing_in, by_being_given_it])
def test_an_owner_who_joined_by_their_own_link_keeps_their_seat(
    crewed,
    settings,
    become_owner,
    havenlog,  # noqa: F811
):
    ghost, sam = Person.joining(crewed, "Lexi"), Person.joining(crewed, "Sam")
    sam.arrange(take=1).arrange(ready="on")
    ghost.arrange(take=0).arrange(start="prologue").call_in()
    ghost.post("chat/say/", text="Ahoy", token="a" * 32)
    cubes = {f"cubes-{place}": n for place, n in ghost.view.prompt.answers[0].cubes}
    ghost.post("play/move/", form="", **cubes)
    become_owner(ghost, settings=settings, command=havenlog)
    assert [each.name for each in crewed.members.all()] == ["Sam"]
    assert "Lexi (you)" in ghost.look("seats/").text
    assert (crewed.entries.last().person, crewed.chat.get().member) == (0, None)
    assert crewed.games.get().players == ["Lexi", "Sam"]


def test_the_owner_merges_two_rows_that_an_earlier_version_made(trio):
    ada, ben, _cy = trio
    campaign, second = ada.campaign, Person.joining(ada.campaign, "Twin")
    campaign.members.filter(pk=second.key).update(name="Ben")
    assert visit(ada.client, "invite", campaign).text.count("Ben Player Has a seat") == 1
    for _tap in range(2):
        ada.client.post(url("guest-merge", campaign, ben.key), {"into": second.key})
    assert "Ben (you)" in second.look().text
    assert campaign.members.count() == 2


def test_merging_is_no_way_to_a_seats_secrets(owner):
    ada, ben = seated(started(open_hands=False), owner, "Ben")
    reply = owner.post(url("guest-merge", ada.campaign, ben.key), {"into": 0}, follow=True)
    assert "would show this game’s secrets" in Page(reply).text
    assert ada.campaign.members.exists()


def test_the_owner_alone_confirms_no_seat_with_secrets(owner):
    ada, ben, cy = seated(started(("Ada", "Ben", "Cy"), open_hands=False), owner, "Ben", "Cy")
    phone = claim(ada.campaign, "Ben")
    assert "It would see that seat’s secrets" in ada.look().text
    assert "Waiting for Cy" in answer(ada).text
    ben.call_in()
    assert "Ben still has the table open" in answer(cy).text
    assert not is_in(phone, ada.campaign)
    ben.drop_out()
    answer(cy)
    assert is_in(phone, ada.campaign)


def test_removing_a_guest_and_letting_them_back_is_no_way_to_their_secrets(owner):
    ada, ben, cy = seated(started(("Ada", "Ben", "Cy"), open_hands=False), owner, "Ben", "Cy")
    owner.post(url("revoke-guest", ada.campaign, ben.key))
    phone = claim(ada.campaign, "Ben")
    answer(ada)
    assert not is_in(phone, ada.campaign)
    answer(cy)
    assert is_in(phone, ada.campaign)
