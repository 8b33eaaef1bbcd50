from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

PASSWORD = "tide rope lantern"


def account(name):
    return User.objects.create_user(name, password=PASSWORD)


def try_sign_in(client, name, password=PASSWORD, **request):
    return client.post(reverse("sign-in"), {"username": name, "password": password}, **request)


def signed_in(name, password=PASSWORD):
    client = Client()
    assert try_sign_in(client, name, password).status_code == 302
    return client


def sign_up(client, name, password=PASSWORD):
    sent = {"username": name, "password1": password, "password2": password}
    return client.post(reverse("sign-up"), sent)


def owner_of(campaign, name="alex"):
    campaign.owner = account(name)
    campaign.save(update_fields=("owner",))
    return signed_in(name)


def reaches(client, campaign, page="overview"):
    return client.get(reverse(page, args=(campaign.pk,))).status_code == 200
