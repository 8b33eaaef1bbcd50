"""What the service worker is told to keep. tests/journeys/test_offline_copies.py runs it."""

import json
import re

from django.test import Client
from django.urls import reverse

from campaign.backups import trash
from campaign.timeline import writer
from tests.campaign.classic.tables import started
from tests.campaign.people.accounts.signing import owner_of
from tests.campaign.people.joining.joining import join
from tests.campaign.season2.browsing.visiting import lose_a_game, url
from tests.campaign.season2.tracker.phones import tracked_game

AS_COPY = {"Offline-Copy": "on"}


def listed(client, **query):
    return client.get(reverse("offline-list"), query).json()


def campaigns_in(found):
    return {int(id) for id in re.findall(r"/campaigns/(\d+)/", " ".join(found["pages"]))}


def test_a_person_is_told_of_their_own_campaigns_only(crewed, guest):
    next_door = writer.create("Next door")
    asked = {"opened": f"{next_door.pk},x,²,{'9' * 40}"}
    assert campaigns_in(listed(guest, **asked)) == {crewed.pk}
    assert campaigns_in(listed(Client(), **asked)) == set()
    shown = guest.get(reverse("offline"), asked, headers=AS_COPY).text
    assert (crewed.name in shown, "Next door" in shown) == (True, False)
    trash.delete(crewed)
    assert campaigns_in(listed(guest)) == set()


def test_three_are_kept_and_those_opened_on_the_device_come_first(owner):
    first, second, third, fourth = (writer.create(name).pk for name in "ABCD")
    assert campaigns_in(listed(owner)) == {second, third, fourth}
    assert campaigns_in(listed(owner, opened=first)) == {first, third, fourth}


def test_the_reader_changes_with_the_person_and_with_their_rights(crewed, guest, owner, settings):
    readers = [listed(each)["reader"] for each in (Client(), owner, guest, join(crewed, "Kim"))]
    assert f'data-reader="{readers[2]}"' in guest.get(url("overview", crewed)).text
    crewed.members.update(role="spectator")
    readers.append(listed(guest)["reader"])
    settings.HOSTED = True
    readers += [listed(owner_of(crewed, name))["reader"] for name in ("alex", "noor")]
    assert len(set(readers)) == 7


def test_a_version_changes_with_the_campaign_and_the_language(crewed, guest):
    def version():
        return listed(guest)["pages"][url("overview", crewed)]

    versions = [version(), version()]
    lose_a_game(crewed)
    versions.append(version())
    guest.post(reverse("language"), {"language": "de"})
    assert len({*versions, version()}) == 3


def test_the_record_pages_are_kept_while_a_game_is_tracked(crewed, owner):
    wanted = {url("record", crewed), url("record-character", crewed, "c1")}
    wanted |= {url("record-production", crewed), url("record-ledger", crewed, "recon")}
    assert not wanted & set(listed(owner)["pages"])
    tracked_game(crewed)
    assert wanted <= set(listed(owner)["pages"])


def test_every_copy_shows_its_age_and_needs_only_files_that_are_kept(crewed, owner):
    tracked_game(crewed)
    started()
    script = owner.get(reverse("service-worker")).text
    files = json.loads(re.match(r"const SITE = (.*);", script)[1])["files"]
    pages = listed(owner)["pages"]
    assert len(campaigns_in({"pages": pages})) == 2
    for address in pages:
        copy = owner.get(address, headers=AS_COPY)
        assert copy.status_code == 200
        assert copy.text.count("data-kept-pages") == 1, address
        needed = re.findall(r'"(/static/[^"#]+\.(?:css|js|svg))[#"]', copy.text)
        assert needed
        assert set(needed) <= set(files)
        assert "data-kept-pages" not in owner.get(address).text


def test_a_copy_leaves_a_message_for_the_page_that_is_open(crewed, guest, owner):
    owner.post(url("revoke-guest", crewed, crewed.members.get().pk))
    assert "no longer has a place" not in owner.get(url("overview", crewed), headers=AS_COPY).text
    assert "no longer has a place" in owner.get(url("overview", crewed)).text
