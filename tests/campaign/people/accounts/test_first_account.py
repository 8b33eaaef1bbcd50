import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from campaign.people.accounts import first
from campaign.people.accounts.forms import SignUpForm

from .signing import PASSWORD, account, sign_up


@pytest.fixture
def path(settings):
    return first.link().removeprefix(settings.SITE_URL)


def use(path, name):
    return Client().post(path, {"username": name, "password1": PASSWORD, "password2": PASSWORD})


def names():
    return list(User.objects.values_list("username", flat=True))


def test_the_link_makes_one_account(path):
    assert [use(path, name).status_code for name in ("alex", "sam")] == [302, 404]
    assert names() == ["alex"]


def test_a_stranger_who_finds_a_new_site_first_gets_nothing(path, client):
    assert sign_up(client, "sam").status_code == 403
    assert use(reverse("first-account", args=("0" * 32,)), "sam").status_code == 404
    assert path not in client.get("/").text + client.get(reverse("sign-in")).text
    assert names() == []


def test_of_two_at_once_only_one_gets_an_account(path, monkeypatch):
    save = SignUpForm.save
    monkeypatch.setattr(
        SignUpForm, "save", lambda form, **how: account("alex") and save(form, **how)
    )
    use(path, "sam")
    assert names() == ["alex"]


@pytest.mark.parametrize(("name", "value"), [("HOSTED", False), ("SECRET_KEY", "another")])
def test_the_link_is_for_this_hosted_site_alone(path, settings, name, value):
    setattr(settings, name, value)
    assert use(path, "sam").status_code == 404
