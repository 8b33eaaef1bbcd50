import codecs
import zipfile
from io import BytesIO

import pytest
from django.apps import apps
from django.test import Client
from django.urls import reverse

from campaign import access, backups, imports
from campaign.backups import schema
from campaign.models import Entry, Invitation, Member, WorldSnapshot
from campaign.season2 import practice
from campaign.season2.storage import snapshots
from campaign.timeline import undo, writer
from rules import season2
from tests.campaign.backups.keeping import edited, play, unzipped, zipped
from tests.campaign.people.joining.joining import join
from tests.campaign.season2.browsing.visiting import url, visit
from tests.campaign.timeline.playing import all_rows, assert_rows_match_world, state

CARRIED_WHOLE = {"Photo": {"jpeg"}, "WorldSnapshot": {"data"}}
REBUILT_BY_THE_MAPPER = {
    "Campaign": {"month", "attempt", "rationing", "under_way"},
    "Location": {"population", "on_grid"},
    "Entry": {"command"},
    "Link": {"a", "b", "kind"},
    "Character": {"job", "home", "scratched", "fate", "died_at"},
    "Card": {"key", "crossed", "stored", "destroyed"},
    "Sticker": {"key", "character", "card"},
}
LEFT_OUT = {
    "Game": {"rebuild_failed"},  # tried again, as this Haven Log may have other rules
    # A copy is new, is not deleted, is no practice game, and belongs to whoever brings it in.
    "Campaign": {"updated", "deleted", "practice_of", "next_game", "seated_game", "approval"}
    | {"owner", "screen_holder", "secret_revisions"},
    # A file that is passed on must let nobody in.
    "Attempt": {"counter", "at"},
    "Invitation": {"role", "token", "created", "revoked"},
    "Member": {"role", "invitation", "name", "device", "joined", "revoked"},
    "Claim": {"member", "invitation", "device", "code", "agreed", "refused"},
    # With no guests, a copy is played on one screen until its owner gives out the seats.
    "Seat": {"number", "member", "ready", "bot"},
    "Attendance": {"person", "seen", "revision", "away", "hold"},
    "TableRequest": {"revision", "kind", "details", "person", "agreed", "refused_by"},
    "Entry": {"person"},
    # A bot works its plan out again.
    "Debrief": {"game", "revision", "analysis"},
    "Thought": {"revision", "begun", "intent", "passed"},
    # Talk at the table is for those who were there.
    "Message": {
        *("member", "author", "sent", "token", "kind", "text", "place"),
        *("seat", "character", "verb", "game", "revision", "last_turn"),
    },
    # They answer the phones of this site, and a copy has none.
    "Receipt": {"token", "outbox", "revision", "applied", "ordered"},
    # They last for an hour, and are the server's.
    "Job": {
        *("key", "identity", "account", "title", "back", "state", "updated", "ahead", "step"),
        *("percent", "headers", "message", "level"),
    },
    "StoredChunk": {"key", "stored", "data"},
    # It only tells a repeated tap from a new note. And a copy has no guests.
    "Note": {"receipt", "member"},
}


@pytest.mark.parametrize("model", list(apps.get_app_config("campaign").get_models()))
def test_every_field_is_backed_up_or_left_out_on_purpose(model):
    """A new field goes into campaign/backups/schema.py, or into one of the lists above."""
    name = model.__name__
    exported = set(getattr(schema, name).__struct_fields__) if hasattr(schema, name) else set()
    exported -= {"box_revision"}  # only format 1 has it
    listed = [each.get(name, set()) for each in (CARRIED_WHOLE, REBUILT_BY_THE_MAPPER, LEFT_OUT)]
    fields = {field.name for field in (*model._meta.concrete_fields, *model._meta.many_to_many)}
    assert fields - {"id", "campaign"} == exported.union(*listed)


def test_a_copy_is_separate_and_exports_equal(campaign, backup):
    before = all_rows()
    copy = backups.restore(backup)
    assert copy.pk != campaign.pk
    assert backups.export(copy) == backup
    assert_rows_match_world(copy)
    note = copy.notes.get()
    assert (note.text, note.author) == ('Zoë says: "mind the [south]".\nBring biscuits.', "Alex")
    assert (note.photo.campaign, note.photo.jpeg) == (copy, campaign.notes.get().photo.jpeg)
    assert copy.characters.get(key="c1").photo.jpeg == campaign.photos.last().jpeg
    assert copy.locations.get(key="haven-north").name == "Northlight"
    assert copy.games.get().players == ["Alex", "Zoë"]
    copy.delete()
    assert all_rows() == before


def test_a_history_of_over_a_thousand_worlds_comes_back(db):
    original = writer.create("Long")
    first = original.entries.values().get() | {"id": None}
    worlds = WorldSnapshot.objects.bulk_create(
        WorldSnapshot(campaign=original, data=original.head.world.data) for _world in range(1100)
    )
    Entry.objects.bulk_create(
        Entry(**first | {"revision": revision, "world_id": world.pk})
        for revision, world in enumerate(worlds, 2)
    )
    original.revision, original.head = 1101, original.entries.last()
    original.save()
    backup = backups.export(original)
    assert backups.export(backups.restore(backup)) == backup


def test_the_bytes_do_not_depend_on_the_clock(backup):
    assert {each.date_time for each in zipfile.ZipFile(BytesIO(backup)).infolist()} == {
        (1980, 1, 1, 0, 0, 0)
    }


def test_an_old_backup_opens_beside_the_live_campaign_and_deals_the_same_cards(campaign, backup):
    play(campaign)
    live = backups.export(campaign)
    copy = backups.restore(backup)
    assert (backups.export(copy), backups.export(campaign)) == (backup, live)
    play(copy)
    assert [entry.facts for entry in copy.entries.all()] == [
        entry.facts for entry in campaign.entries.all()
    ]
    assert backups.export(backups.restore(live)) == live


def test_undo_goes_on_where_it_left_off(campaign):
    undo.undo(campaign, campaign.revision, confirmed=True)
    copy = backups.restore(backups.export(campaign))
    steps = 0
    while campaign.under_way:
        assert season2.dump(state(copy)) == season2.dump(state(campaign))
        for each in (campaign, copy):
            undo.undo(each, each.revision, confirmed=True)
        steps += 1
    assert steps > 5
    assert not copy.under_way
    assert backups.restore(backups.export(copy)).games.count() == 0


def test_nothing_is_replayed(backup, monkeypatch):
    monkeypatch.delattr(season2, "apply")
    assert snapshots.view_of(backups.restore(backup)).turn


def test_guests_and_invitations_stay_behind(campaign, backup):
    invitation = Invitation.objects.create(campaign=campaign)
    Member.objects.create(campaign=campaign, invitation=invitation, name="Sam", device="phone")
    assert backups.export(campaign) == backup


def test_a_practice_game_is_not_backed_up(campaign):
    play(campaign)
    with pytest.raises(backups.BackupError, match="practice game"):
        backups.export(practice.start(campaign, ("", "")))


def test_a_backup_says_what_it_leaves_out(client, havenlog, campaign, tmp_path):
    def places():
        yield havenlog("export_campaign", campaign.pk, tmp_path / "ours.zip").out
        for page in ("settings", "overview", "delete-campaign"):
            yield visit(client, page, campaign).text

    play(campaign)
    for text in places():
        assert "the chat are not in it" in text
        assert "Nor is the practice game" not in text
    practice.start(campaign, ("", ""))
    assert all("Nor is the practice game" in text for text in places())


def by_a_mac(files):
    moved = {f"Our year/{name}": content for name, content in files.items()}
    litter = {f"__MACOSX/Our year/._{name}": b"\0\5\26\7" for name in files}
    return {"Our year/": b"", "Our year/.DS_Store": b"\0"} | litter | moved


def by_windows(files):
    moved = {f"Zoë/Kopie (2)/{name}".replace("/", "\\"): files[name] for name in reversed(files)}
    return moved | {"Zoë\\Kopie (2)\\photos\\Thumbs.db": b"\0"}


def by_notepad(files):
    text = codecs.BOM_UTF8 + files["campaign.json"].replace(b"\n", b"\r\n")
    return files | {"campaign.json": text}


@pytest.mark.parametrize("repack", [by_a_mac, by_windows, by_notepad])
def test_a_backup_that_was_zipped_again_opens(backup, repack):
    again = zipped(repack(unzipped(backup)))
    assert imports.looks_like_backup(again)
    assert backups.export(backups.restore(again)) == backup


def test_a_sound_edit_is_taken(backup):
    copy = backups.restore(edited(backup, lambda d: d["campaign"].update(name="Renamed")))
    assert copy.name == "Renamed"


def test_the_command_writes_the_file_or_leaves_it_alone(havenlog, campaign, tmp_path, monkeypatch):
    path = tmp_path / "our year.zip"
    assert str(path) in havenlog("export_campaign", campaign.pk, path).out
    saved = path.read_bytes()
    assert saved == backups.export(campaign)

    def full(descriptor):
        raise OSError(28, "No space left on device")

    campaign.notes.all().delete()
    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in havenlog.refusal("export_campaign", campaign.pk, path)
    assert "could not be saved" in havenlog.refusal("export_campaign", campaign.pk, tmp_path)
    assert "no campaign 0" in havenlog.refusal("export_campaign", 0, path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], saved)


def test_only_the_owner_is_offered_the_download_and_gets_it(campaign, settings):
    settings.LAN = True
    owner, guest, link = Client(), join(campaign, "Sam"), url("download-backup", campaign)
    owner.get(reverse("owner-link", args=(access.owner_key(),)))
    assert link in visit(owner, "settings", campaign).html
    assert link not in visit(owner, "overview", campaign).html
    play(campaign)
    assert link in visit(owner, "overview", campaign).html
    assert link not in visit(guest, "overview", campaign).html
    assert (guest.get(link).status_code, Client().get(link).status_code) == (403, 403)
    reply = owner.get(link)
    assert reply["Content-Disposition"].startswith('attachment; filename="first-voyage-20')
    assert "no-store" in reply["Cache-Control"]
    assert b"".join(reply.streaming_content) == backups.export(campaign)
