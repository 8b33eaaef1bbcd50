import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from campaign import access
from campaign.timeline import writer
from tests.campaign.people.accounts.signing import (
    PASSWORD,
    account,
    reaches,
    sign_up,
    signed_in,
    try_sign_in,
)
from tests.campaign.people.joining.joining import join, link_to

NEW = "gull mast biscuit"


@pytest.mark.parametrize("hosted", [True, False])
def test_a_guest_turns_into_an_account_and_keeps_their_place_on_any_device(
    crewed, settings, hosted
):
    settings.HOSTED = hosted
    phone = join(crewed, "Sam")
    crewed.seats.create(number=0, member=crewed.members.get())
    assert sign_up(phone, "Sam").status_code == 302
    laptop = signed_in("SAM")
    assert reaches(phone, crewed)
    assert reaches(laptop, crewed)
    assert not reaches(laptop, crewed, "settings")
    assert (laptop.get(reverse("new-campaign")).status_code == 200) == hosted
    assert crewed.seats.get().member == crewed.members.get(name="Sam")

    phone.post(reverse("sign-out"))
    assert not reaches(phone, crewed)
    assert reaches(laptop, crewed)
    crewed.members.update(revoked=True)
    assert not reaches(laptop, crewed)


def test_places_taken_before_and_after_signing_in_go_with_the_account(crewed):
    account("sam")
    phone, later = join(crewed, "Sam"), writer.create("Later")
    try_sign_in(phone, "sam")
    phone.post(link_to(later), {"name": "Sam"})
    assert all(reaches(signed_in("sam"), each) for each in (crewed, later))


def test_someone_who_joined_twice_becomes_one_member_with_both_seats(crewed):
    sign_up(join(crewed, "Sam"), "sam")
    tablet = join(crewed, "Sam again")
    for number, member in enumerate(crewed.members.all()):
        crewed.seats.create(number=number, member=member)
    try_sign_in(tablet, "sam")
    assert [seat.member.name for seat in crewed.seats.all()] == ["Sam", "Sam"]
    assert crewed.members.count() == 1


def test_signing_in_does_not_bring_a_removed_guest_back(crewed):
    account("sam")
    phone = join(crewed, "Sam")
    crewed.members.update(revoked=True)
    try_sign_in(phone, "sam")
    assert not reaches(phone, crewed)
    assert phone.post(link_to(crewed), {"name": "Sam"}).status_code == 404


def test_signing_out_costs_a_guest_with_no_account_nothing(crewed):
    phone = join(crewed, "Sam")
    phone.post(reverse("sign-out"))
    assert reaches(phone, crewed)


def test_strangers_sign_up_only_where_that_is_switched_on(settings):
    assert sign_up(Client(), "lee").status_code == 403
    assert not User.objects.exists()
    settings.OPEN_SIGN_UP = True
    assert sign_up(Client(), "lee").status_code == 302


@pytest.mark.parametrize(
    ("name", "password", "said"),
    [
        ("KIM", PASSWORD, "That name is taken."),
        ("lee b", PASSWORD, "with no spaces"),
        ("l" * 25, PASSWORD, "up to 24 letters"),
        ("lee\0", PASSWORD, "Null characters"),
        ("lee", "sea salt", "at least 10 characters"),
        ("lee", "password123", "too common"),
    ],
)
def test_a_bad_name_or_password_is_explained(settings, name, password, said):
    settings.OPEN_SIGN_UP = True
    account("kim")
    assert said in sign_up(Client(), name, password).text.partition('class="errorlist"')[2]
    assert User.objects.count() == 1


def test_a_new_password_needs_the_old_one_and_signs_other_devices_out():
    account("sam")
    here, there = signed_in("sam"), signed_in("sam")
    new = {"new_password1": NEW, "new_password2": NEW}
    assert here.post(reverse("account"), new | {"old_password": "wrong"}).status_code == 200
    assert there.get("/").status_code == 200
    assert here.post(reverse("account"), new | {"old_password": PASSWORD}).status_code == 302
    assert (here.get("/").status_code, there.get("/").status_code) == (200, 403)
    assert "do not go together" in try_sign_in(Client(), "sam").text
    signed_in("sam", NEW)


@pytest.mark.parametrize(("wanted", "reached"), [("/sample/", "/sample/"), ("//example.org", "/")])
def test_signing_in_leads_on_only_within_the_site(wanted, reached):
    account("sam")
    assert try_sign_in(Client(), "sam", query_params={"next": wanted}).url == reached


def test_a_hosted_site_has_no_owners_link(settings):
    link, client = reverse("owner-link", args=(access.owner_key(),)), Client()
    assert Client().get(link).status_code == 404
    settings.HOSTED = False
    client.get(link)
    assert client.get("/").status_code == 200
    settings.HOSTED = True
    assert client.get("/").status_code == 403


def test_on_loopback_nobody_is_asked_to_sign_in(settings, client):
    settings.LAN = settings.HOSTED = False
    assert "/account/" not in client.get("/").text
    assert client.get(reverse("sign-in")).url == "/"
