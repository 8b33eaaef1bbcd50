from django.test import Client
from django.urls import reverse


def link_to(campaign):
    invitation = campaign.invitations.filter(revoked=False).last() or campaign.invitations.create()
    return reverse("join", args=(invitation.token,))


def join(campaign, name):
    client = Client()
    assert client.post(link_to(campaign), {"name": name}).status_code == 302
    return client
