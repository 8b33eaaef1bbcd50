"""Every route, as everyone. A new route is walked without being listed here."""

import re

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve, reverse

from campaign import starting
from campaign.timeline import writer
from tests.campaign.joining.joining import join
from tests.campaign.views.visiting import lose_a_game

PUBLIC = {"health", "join", "language", "move-here", "owner-link"}
# What only the owner may do, by the words in a route's name.
OWNERS = re.compile(
    r"new-campaign|try-prologue|sample|import|export|csv|backup|restore|delete-campaign|invite"
    r"|new-link|revoke|settings|edit-game|amend|void|missing-game|record-results"
)


def routes(patterns=None, parameters=()):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        found = (*parameters, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, found)
        else:
            assert each.name, f"{each} needs a name"
            yield each.name, found


@pytest.fixture
def addresses(crewed):
    lose_a_game(crewed)
    values = {
        "campaign_id": crewed.pk,
        "key": crewed.characters.first().key,
        "photo_id": crewed.photos.create(jpeg=b"picture").pk,
        "note_id": crewed.notes.create(about="campaign", text="Tea", author="Sam").pk,
    }
    return {
        name: reverse(name, kwargs={each: values.get(each, 1) for each in parameters})
        for name, parameters in routes()
    }


def statuses(client, address):
    with transaction.atomic():
        found = {client.get(address).status_code, client.post(address).status_code}
        transaction.set_rollback(True)
    return found


def test_every_route_as_owner_guest_stranger_and_revoked_guest(addresses, crewed, owner, guest):
    revoked, neighbour = join(crewed, "Kim"), join(writer.create("Next door"), "Lee")
    owner.post(reverse("revoke-guest", args=(crewed.pk, crewed.members.get(name="Kim").pk)))
    views = {name: resolve(address).func for name, address in addresses.items()}
    audiences = {name: getattr(view, "audience", "") for name, view in views.items()}
    assert {name for name in addresses if audiences[name] == "public"} == PUBLIC

    for name in addresses.keys() - PUBLIC:
        address = addresses[name]
        assert statuses(Client(), address) == {403}, name
        assert statuses(revoked, address) == {403}, name
        if name != "home":
            assert statuses(neighbour, address) <= {403, 404}, name
        as_owner = statuses(owner, address)
        assert 403 not in as_owner, name
        if OWNERS.search(name) or audiences[name] == "owner":
            assert statuses(guest, address) == {403}, name
        elif name == "home" or address.startswith(crewed.get_absolute_url()):
            assert statuses(guest, address) == as_owner, name
        else:
            assert statuses(guest, address) == {403}, name


@pytest.mark.parametrize("playing", [False, True])
def test_no_page_offers_a_guest_what_is_closed_to_them(addresses, crewed, guest, playing):
    if playing:
        starting.start_game(crewed, ("", ""), prologue=False)
    offered = {}
    for name, address in addresses.items():
        reply = guest.get(address) if "pdf" not in name else None
        if reply and reply.status_code == 200 and "html" in reply["Content-Type"]:
            links = re.findall(r'(?:href|action)="(/(?!static)[^"?#]*)', reply.text)
            offered |= dict.fromkeys(links, name)
    assert addresses["map"] in offered
    closed = {
        link: page
        for link, page in offered.items()
        if getattr(resolve(link).func, "audience", "") == "owner"
    }
    assert closed == {}
