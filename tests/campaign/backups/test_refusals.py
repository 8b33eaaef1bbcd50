import os
import struct
import zipfile
from random import Random

import pytest
from django.db import transaction

from campaign import backups
from campaign.backups import limits
from campaign.models import Campaign
from campaign.models.timeline import FORMAT
from campaign.timeline import undo
from tests.campaign.backups.keeping import edited, jpeg, play, unzipped, zipped
from tests.campaign.season2.browsing.visiting import PAGES, url
from tests.campaign.timeline.playing import all_rows

ROUNDS = int(os.environ.get("HAVENLOG_MUTATIONS", "60"))


def refusal(data):
    before = all_rows()
    with pytest.raises(backups.BackupError) as refused:
        backups.restore(data)
    assert all_rows() == before
    return str(refused.value)


def replaced(backup, name, content):
    return zipped(unzipped(backup) | {name: content})


def test_other_files_are_not_taken_for_backups(backup):
    bare = unzipped(backup)["campaign.json"]
    for data in (b"", jpeg(), bare, zipped({"a.txt": b""}), zipped({"campaign.json": b"{}"})):
        assert "not a Haven Log backup" in refusal(data)


def test_a_newer_format_asks_for_an_update(backup):
    newer = edited(backup, lambda d: d.update(format=FORMAT + 1, entries="reshaped"))
    assert f"newer Haven Log: it has format {FORMAT + 1}" in refusal(newer)


def test_faults_of_the_zip_file_are_named(backup):
    files = unzipped(backup)
    assert "the zip file itself" in refusal(backup[:-30])
    assert "several backups" in refusal(zipped(files | {"old/campaign.json": b""}))
    assert "unusual compression" in refusal(zipped(files, zipfile.ZIP_BZIP2))
    assert "photos/1.jpg" in refusal(replaced(backup, "photos/1.jpg", b"<html>"))
    assert "photos/1.jpg" in refusal(replaced(backup, "photos/1.jpg", jpeg()[:-200]))
    del files["photos/2.jpg"]
    assert "photos/2.jpg, which is missing" in refusal(zipped(files))


def test_edits_that_would_crash_a_page_are_refused(backup):
    def table(document):
        return document["entries"][-1]["table"]

    edits = [
        ("$.campaign.hints", lambda d: d["campaign"].update(hints="yes")),
        ("`colour`", lambda d: d["campaign"].update(colour="red")),
        ("`written`", lambda d: d["notes"][0].update(written="0001-01-01T00:00:00+12:00")),
        ("the timeline", lambda d: d["campaign"].update(head=999)),
        ("the timeline", lambda d: d["entries"].append(d["entries"][0])),
        ("the timeline", lambda d: d["entries"][0].update(world=0)),
        ("the timeline", lambda d: table(d).update(stockpile=10**9)),
        ("the notes", lambda d: d["notes"][0].update(photo=3)),
        ("the characters", lambda d: d["characters"][0].update(preset="../logo")),
        ("the calendar", lambda d: d["games"][0].update(month="smarch")),
        ("world 1", lambda d: d["worlds"][0]["population"].update(atlantis=3)),
        ("entry 2", lambda d: d["entries"][1].update(facts=[{"code": "nonsense"}])),
        ("entry 2", lambda d: d["entries"][1]["facts"][0].pop("params")),
        ("entry 2", lambda d: d["entries"][1].update(previous=2)),
        ("entry 2", lambda d: d["campaign"].update(revision=1)),
        ("entry", lambda d: table(d).update(stockpile=99)),
        ("the present position", lambda d: d["entries"][-1].update(table=None)),
        ("the present position", lambda d: d["entries"][-3].update(table=None)),
    ]
    for where, edit in edits:
        assert where in refusal(edited(backup, edit))


def test_what_haven_log_wrote_is_not_held_to_later_rules(backup, monkeypatch):
    monkeypatch.setattr("rules.season2.broken_invariants", lambda state: ["a new rule"])
    assert backups.export(backups.restore(backup)) == backup


@pytest.mark.parametrize(
    ("limit", "value", "words"),
    [
        ("FILE_BYTES", 0, "0 MB in a file"),
        ("UNPACKED_BYTES", 0, "0 MB once unpacked"),
        ("DOCUMENT_BYTES", 0, "0 MB of history"),
        ("PHOTO_BYTES", 0, "0 MB in a photo"),
        ("POSITION_BYTES", 0, "0 MB in one position"),
        ("MEMBERS", 3, "3 files"),
        ("ENTRIES", 5, "5 entries"),
        ("RECORDS", 50, "50 records"),
    ],
)
def test_each_limit_is_named(backup, monkeypatch, limit, value, words):
    monkeypatch.setattr(limits, limit, value)
    assert f"at most {words}" in refusal(backup)


def test_deep_nesting_and_huge_pictures_are_refused_unread(backup):
    for text in (b"[" * 100_000, b"[" * 41 + b"]" * 41):
        assert "40 levels" in refusal(replaced(backup, "campaign.json", text))
    huge = jpeg().replace(struct.pack(">HH", 64, 96), struct.pack(">HH", 60_000, 60_000), 1)
    assert "25 megapixels" in refusal(replaced(backup, "photos/1.jpg", huge))


def test_brackets_in_a_note_are_not_nesting(campaign):
    text = '\\"' + "[{" * 100 + "\\"
    campaign.notes.update(text=text)
    assert backups.restore(backups.export(campaign)).notes.get().text == text


def test_damaged_bytes_give_the_same_campaign_or_a_refusal(backup):
    random, refused = Random(1), 0
    for _round in range(ROUNDS * 2):
        data, at = bytearray(backup), random.randrange(len(backup))
        if random.random() < 0.3:
            del data[at:]
        else:
            data[at : at + random.randint(0, 2)] = random.randbytes(1)
        try:
            copy = backups.restore(bytes(data))
        except backups.BackupError:
            refused += 1
        else:
            assert backups.export(copy) == backup
    assert refused > ROUNDS
    assert Campaign.objects.count() == 1 + ROUNDS * 2 - refused


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def mutate(document, random):
    parts = [document[name] for name in ("campaign", "games", "characters", "notes", "entries")]
    parts += [document["worlds"][-1], document["entries"][-1], document["entries"][-1]["table"]]
    holder, key = random.choice(list(slots(random.choice(parts))))
    alike = {str: ["", "nonsense", "lagos", "c2"], int: [-1, 0, 7, 999], bool: [True, False]}
    if random.random() < 0.25:
        del holder[key]
    else:
        holder[key] = random.choice(alike.get(type(holder[key]), [None, [], {}, 1]))
    return key


@pytest.mark.sweep
def test_an_edited_file_gives_a_working_campaign_or_a_refusal(backup, client):
    outcomes = set()
    for seed in range(ROUNDS):
        data = edited(backup, lambda document, seed=seed: mutate(document, Random(seed)))
        with transaction.atomic():
            try:
                copy = backups.restore(data)
            except backups.BackupError:
                outcomes.add("refused")
                continue
            outcomes.add("opened")
            for page in ("overview", "table", Random(seed).choice(PAGES)):
                assert client.get(url(page, copy)).status_code in (200, 302), seed
            if undo.possible(copy):
                undo.undo(copy, copy.revision, confirmed=True)
            play(copy, 5)
            transaction.set_rollback(True)
    assert outcomes == {"refused", "opened"}
