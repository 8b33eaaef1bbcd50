"""Every route, as everyone. rights.py says who may use which."""

import re

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve, reverse

from campaign.reports import pdf
from campaign.season2 import starting
from campaign.timeline import writer
from tests.campaign.classic.tables import play_at_random, started
from tests.campaign.people.accounts.signing import owner_of
from tests.campaign.people.joining import rights
from tests.campaign.people.joining.joining import join, link_to
from tests.campaign.season2.browsing.visiting import lose_a_game

REFUSED, HIDDEN = (403, 403), (404, 404)


@pytest.fixture(autouse=True)
def _no_typesetting(monkeypatch):
    """It is slow, and comes after all that is asked here."""
    monkeypatch.setattr(pdf, "render", lambda html, _campaign: html.encode())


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
    return addresses_in(crewed)


def addresses_in(crewed):
    values = {
        "campaign_id": crewed.pk,
        "key": "c1",
        "photo_id": crewed.photos.create(jpeg=b"picture").pk,
        "note_id": crewed.notes.create(about="campaign", text="Tea", author="Sam").pk,
    }
    return {
        name: reverse(name, kwargs={each: values.get(each, 1) for each in parameters})
        for name, parameters in routes()
    }


def statuses(client, address):
    """By GET and by POST."""
    address += "?kind=characters" * ("/reports/" in address)  # quicker than the whole book
    with transaction.atomic():
        replies = client.get(address), client.post(address)
        transaction.set_rollback(True)
    for reply in replies:
        assert reply["Content-Security-Policy"].startswith("default-src 'self';"), address
        assert "unsafe" not in reply["Content-Security-Policy"]
    return tuple(reply.status_code for reply in replies)


def test_every_route_has_its_rights_listed():
    assert sorted(name for name, _parameters in routes()) == sorted(rights.KNOWN)


@pytest.mark.parametrize("hosted", [False, True], ids=["lan", "hosted"])
@pytest.mark.sweep
def test_every_route_as_everyone(addresses, crewed, owner, settings, hosted):
    settings.HOSTED = hosted
    walk(addresses, crewed, owner, hosted)


@pytest.mark.sweep
def test_every_route_of_a_classic_table_as_everyone(owner):
    table = started()
    play_at_random(table)
    own = {
        name: path for name, path in addresses_in(table).items() if path.startswith("/campaigns/")
    }
    served = {name: path for name, path in own.items() if 404 not in statuses(owner, path)}
    assert {"classic-game", "classic-links", "lobby", "settings"} <= served.keys()
    walk(served, table, owner, hosted=False)


def walk(addresses, crewed, owner, hosted):
    player, spectator, revoked = (join(crewed, name) for name in ("Sam", "Robin", "Kim"))
    crewed.members.filter(name="Robin").update(role="spectator")
    crewed.members.filter(name="Kim").update(revoked=True)
    crewed.notes.update(member=crewed.members.get(name="Sam"))
    next_door = writer.create("Next door")
    neighbour, other_account = join(next_door, "Lee"), owner_of(next_door, "noor")
    # Owning one campaign gives no more than a player's rights in another.
    visitor = owner_of(writer.create("Further on"), "mei")
    visitor.post(link_to(crewed), {"name": "Mei"})
    outsiders = [Client(), revoked]
    if hosted:
        outsiders.append(owner)  # the owner's link counts for nothing here
        owner = owner_of(crewed)

    for name, address in addresses.items():
        assert name in rights.KNOWN
        if name in rights.PUBLIC:
            assert max(statuses(Client(), address)) < 500, name
            assert crewed.name not in Client().get(address).text, name
            continue
        for outsider in outsiders:
            assert statuses(outsider, address) == REFUSED, name
        allowed = statuses(owner, address)
        assert 403 not in allowed, name
        assert max(allowed) < 500, name

        if name in rights.START_PAGE:
            assert statuses(player, address) == statuses(spectator, address) == allowed
            assert crewed.get_absolute_url() not in other_account.get(address).text
        elif name in rights.JOBS:
            assert statuses(player, address) == allowed == (404, 405), name
        elif name in rights.BEGINNINGS:
            assert statuses(player, address) == statuses(spectator, address) == REFUSED, name
            assert statuses(other_account, address) == (allowed if hosted else REFUSED), name
        else:
            assert statuses(neighbour, address) == statuses(other_account, address) == HIDDEN, name
            if name in rights.OWNERS:
                for guest in (player, spectator, visitor):
                    assert statuses(guest, address) == REFUSED, name
            elif name in rights.AUTHORS:
                assert statuses(player, address) == allowed, name
                assert statuses(spectator, address) == statuses(visitor, address) == REFUSED, name
            else:
                assert statuses(player, address) == allowed, name
                watching = allowed if name in rights.SPECTATORS else (allowed[0], 403)
                assert statuses(spectator, address) == watching, name


def test_no_route_takes_a_post_from_another_site(addresses, owner):
    forger = Client(enforce_csrf_checks=True)
    forger.cookies = owner.cookies
    for name, address in addresses.items():
        reply = forger.post(address)
        assert (reply.status_code, reply.templates[0].name) == (403, "403_csrf.html"), name


def test_a_photo_is_kept_from_shared_caches_and_from_other_campaigns(addresses, crewed, guest):
    assert "private" in guest.get(addresses["photo"])["Cache-Control"]
    theirs = writer.create("Next door").photos.create(jpeg=b"picture")
    assert guest.get(reverse("photo", args=(crewed.pk, theirs.pk))).status_code == 404


@pytest.mark.sweep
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
