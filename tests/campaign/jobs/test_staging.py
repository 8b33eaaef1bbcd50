"""What the other tables see of a restore, a sample or a backup that is under way."""

import random
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from io import BytesIO, StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from PIL import Image

from campaign import backups
from campaign.backups import archive, checking
from campaign.backups.automatic import contents, copies, restoring
from campaign.jobs.work import progress_listener
from campaign.models import Campaign, Entry, Photo
from campaign.season2.sample import add_sample
from campaign.timeline import writer
from tests.campaign.backups.keeping import play, prologue_under_way, unzipped

pytestmark = pytest.mark.django_db(transaction=True)


def elsewhere(action):
    """On another connection. It would fail if this one held the write lock."""

    def run():
        with closing(connection):
            return action()

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(run).result()


@contextmanager
def at_each_step(action):
    steps = {}

    def listen(progress):
        if progress.step not in steps:
            steps[progress.step] = elsewhere(action)

    token = progress_listener.set(listen)
    try:
        yield steps
    finally:
        progress_listener.reset(token)


@pytest.mark.parametrize("job", ["restore", "sample"])
def test_others_write_meanwhile_and_see_nothing_of_it(job):
    table = prologue_under_way()
    backup = backups.export(table)

    def move_and_look():
        play(table, 1)
        newest = Campaign.objects.latest("pk")
        assert newest != table
        client, address = Client(), newest.get_absolute_url()
        assert address not in client.get("/").text
        client.post(address + "bring-back/")
        return client.get(address).status_code

    with at_each_step(move_and_look) as steps:
        made = backups.restore(backup) if job == "restore" else add_sample(before="january")
    assert list(steps.values()) == [404] * (5 if job == "restore" else 1)
    assert Client().get(made.get_absolute_url()).status_code == 200


def test_an_automatic_copy_does_not_offer_a_half_restored_campaign():
    table = prologue_under_way()
    with backups.staged(backups.export(table)):
        copy = copies.make(copies.BEFORE_RESTORE)
    assert [each.id for each in contents.campaigns_in(copy)] == [table.pk]
    copy.path.unlink()


def test_a_restore_that_is_stopped_at_the_last_moment_leaves_nothing(monkeypatch):
    def stop(*_args, **_options):
        raise KeyboardInterrupt

    backup = backups.export(prologue_under_way())
    before = [model.objects.count() for model in (Campaign, Entry, Photo)]
    monkeypatch.setattr(checking, "check", stop)
    with pytest.raises(KeyboardInterrupt):
        backups.restore(backup)
    assert [model.objects.count() for model in (Campaign, Entry, Photo)] == before


def test_play_goes_on_during_a_backup_and_is_not_in_it(monkeypatch):
    table, pack = prologue_under_way(), archive.pack
    before = backups.export(table)

    def pack_late(*args):
        elsewhere(lambda: (play(table, 1), table.photos.all().delete()))
        pack(*args)

    monkeypatch.setattr(archive, "pack", pack_late)
    assert unzipped(backups.export(table)) == unzipped(before)


def test_a_large_backup_is_never_in_memory_whole(tmp_path, monkeypatch):
    monkeypatch.setattr("campaign.imports.limits.BYTES", 1024)
    monkeypatch.setattr("campaign.management.commands.export_campaign.IN_MEMORY", 1024)
    noise = Image.frombytes("RGB", (600, 600), random.Random(0).randbytes(3 * 600 * 600))
    noise.save(jpeg := BytesIO(), "JPEG", quality=95)
    campaign, file = writer.create("Ours"), tmp_path / "ours.zip"
    Photo.objects.bulk_create(Photo(campaign=campaign, jpeg=jpeg.getvalue()) for _copy in range(60))
    backups.restore(backups.export(writer.create("Loads what is imported late")))
    tracemalloc.start()
    try:
        call_command("export_campaign", campaign.pk, file, stdout=StringIO())
        call_command("import_campaign", file, stdout=StringIO())
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert Photo.objects.count() == 120
    assert peak < file.stat().st_size / 2


def test_others_write_while_a_campaign_is_brought_back_from_a_copy():
    table, other = prologue_under_way(), prologue_under_way()
    then, copy = backups.export(table), copies.make(copies.BEFORE_RESTORE)
    play(table, 3)
    chosen = [c for c in contents.with_live(contents.campaigns_in(copy)) if c.id == table.pk]
    with at_each_step(lambda: play(other, 1)) as steps:
        (back,) = restoring.restore(copy, chosen)
    assert list(steps.values()) == [1]
    assert back.entries.count() == backups.restore(then).entries.count()
    assert Campaign.objects.count() == 3
    for each in copies.listed():
        each.path.unlink()
