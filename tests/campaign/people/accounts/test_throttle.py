from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from campaign.models import Attempt
from campaign.people.accounts import throttle
from tests.campaign.people.accounts.signing import account, reaches, signed_in, try_sign_in
from tests.campaign.people.joining.joining import join, link_to


def guess(name, address="127.0.0.1"):
    return try_sign_in(Client(), name, "wrong", REMOTE_ADDR=address).status_code


def test_ten_wrong_passwords_stop_that_address_for_a_quarter_of_an_hour():
    account("sam")
    assert [guess("Sam") for _try in range(11)] == [200] * 10 + [429]
    assert try_sign_in(Client(), "sam").status_code == 429
    assert try_sign_in(Client(), "sam", REMOTE_ADDR="127.0.0.2").status_code == 302
    Attempt.objects.update(at=F("at") - timedelta(minutes=15))
    signed_in("sam")
    assert not Attempt.objects.exists()


def test_guessing_across_names_or_across_addresses_stops_too(monkeypatch):
    monkeypatch.setattr(throttle, "FROM_AN_ADDRESS", 2)
    monkeypatch.setattr(throttle, "FOR_A_NAME", 2)
    assert [guess(name) for name in "abc"] == [200, 200, 429]
    assert [guess("sam", f"127.0.0.{n}") for n in (2, 3, 4)] == [200, 200, 429]


def test_dead_links_and_joinings_are_counted_but_those_inside_play_on(crewed, monkeypatch):
    monkeypatch.setattr(throttle, "ARRIVALS", 4)
    assert {Client().get(link_to(crewed)).status_code for _look in range(5)} == {200}
    sam = join(crewed, "Sam")
    for dead in ("/join/no/", "/owner/no/", "/account/recover/1/no/"):
        assert Client().get(dead).status_code == 404
    assert Client().post(link_to(crewed), {"name": "Kim"}).status_code == 429
    assert reaches(sam, crewed)


@pytest.mark.parametrize(
    ("proxies", "forwarded", "counted"),
    [
        (0, "127.0.0.9", "127.0.0.1"),
        (1, "invented, 127.0.0.9", "127.0.0.9"),
        (2, "invented, 127.0.0.9, 127.0.0.8", "127.0.0.9"),
        (1, "127.0.0.9:51234", "127.0.0.9"),
        (1, "[2001:db8::1:2]:51234", "2001:db8::/64"),
        (1, "[2001:db8::1:2]", "2001:db8::/64"),
        (1, "[::ffff:127.0.0.9]:80", "127.0.0.9"),
        (1, "unknown:51234", "unknown"),
        (1, "", "127.0.0.1"),
        (1, "2001:db8::1:2", "2001:db8::/64"),
        (1, "::ffff:127.0.0.9", "127.0.0.9"),
    ],
)
def test_only_what_the_sites_own_proxies_say_is_believed(rf, settings, proxies, forwarded, counted):
    settings.PROXIES = proxies
    assert throttle.address(rf.get("/", headers={"X-Forwarded-For": forwarded})) == counted
