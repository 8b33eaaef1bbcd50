"""Carrying a campaign to another computer and back. A separate campaign stands in for it."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection
from django.test import Client

from campaign import backups
from campaign.backups import continuing
from campaign.backups.automatic import contents, copies, restoring
from campaign.models import Campaign
from campaign.season2 import practice, starting
from campaign.season2.storage import box_state, snapshots
from campaign.timeline import undo
from tests.campaign.backups.keeping import FIXTURES, edited, jpeg, play, prologue_under_way
from tests.campaign.people.accounts.signing import owner_of, reaches
from tests.campaign.people.joining.joining import join, link_to
from tests.campaign.season2.browsing.visiting import Page, url, visit
from tests.campaign.timeline.playing import all_rows, assert_rows_match_world, reloaded


@pytest.fixture
def campaign(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    return prologue_under_way()


def away(backup, *changes):
    """The backup that comes home after these changes."""
    there = backups.restore(backup)
    for change in changes:
        change(there)
    backup = backups.export(there)
    there.delete()
    return backup


def carry_home(campaign, backup):
    return continuing.continue_with(reloaded(campaign), backup)


def move(campaign):
    play(campaign, 2)


def tick(campaign):
    box_state.tick(campaign, {"population cairo": (None, 2)}, done=True)


CHANGES = {
    "a move": move,
    "an undo": lambda c: undo.undo(c, c.revision, confirmed=True),
    "a note": lambda c: c.notes.create(about="campaign", text="New"),
    "an edited note": lambda c: c.notes.update(text="Edited"),
    "a deleted note": lambda c: c.notes.all().delete(),
    "another photo": lambda c: c.photos.update(jpeg=jpeg("red")),
    "a name": lambda c: c.characters.filter(key="c1").update(name="Ishmael"),
    "a date": lambda c: c.games.update(date="2020-02-02"),
    "a tick": tick,
}
every_change = pytest.mark.parametrize(
    "change",
    [
        pytest.param(change, id=name, marks=() if change is move else pytest.mark.sweep)
        for name, change in CHANGES.items()
    ],
)


@every_change
def test_a_change_made_away_comes_home_once(campaign, backup, change):
    returned = away(backup, change)
    assert carry_home(campaign, returned).relation == "ahead"
    assert backups.export(Campaign.objects.get(pk=campaign.pk)) == returned
    assert_rows_match_world(campaign)
    before = all_rows()
    for again in (returned, backup):
        assert carry_home(campaign, again).relation == "nothing-new"
    assert all_rows() == before
    assert len(before["Campaign"]) == 1


@every_change
def test_a_change_at_home_too_makes_one_named_copy(campaign, backup, change):
    returned, entries = away(backup, lambda there: play(there, 5)), campaign.entries.count()
    change(campaign)
    before = all_rows()
    first, second = (carry_home(campaign, returned) for _tap in range(2))
    assert (first.relation, first.campaign) == ("diverged", second.campaign)
    assert second.campaign.name.startswith("First voyage (copy of ")
    assert second.campaign.entries.count() == entries + 5
    second.campaign.delete()
    assert all_rows() == before


def test_it_goes_to_and_fro_and_twice_the_same_way(campaign, backup):
    laptop = backups.restore(backup)
    trips = [(campaign, laptop), (campaign, laptop), (laptop, campaign), (campaign, laptop)]
    for source, target in trips:
        move(source := reloaded(source))
        assert carry_home(target, backups.export(source)).relation == "ahead"
    assert backups.export(campaign) == backups.export(laptop)


def test_a_change_that_was_taken_back_is_carried_too(campaign, backup):
    with_note = away(backup, CHANGES["a note"])
    carry_home(campaign, with_note)
    without = away(with_note, lambda there: there.notes.filter(text="New").delete())
    assert carry_home(campaign, without).relation == "ahead"
    assert carry_home(campaign, with_note).relation == "nothing-new"
    assert campaign.notes.count() == 1


def test_settings_come_along_unless_they_were_changed_here(campaign, backup):
    def rename(name):
        return lambda each: Campaign.objects.filter(pk=each.pk).update(name=name)

    renamed = away(backup, rename("Away"))
    assert carry_home(campaign, renamed).campaign.name == "Away"
    rename("Home")(campaign)
    outcome = carry_home(campaign, away(renamed, move))
    assert (outcome.relation, outcome.campaign.name) == ("ahead", "Home")


def test_guests_seats_links_and_what_is_theirs_stay(campaign, settings):
    settings.LAN = True
    sam, removed, link = join(campaign, "Sam"), join(campaign, "Robin"), link_to(campaign)
    member = campaign.members.get(name="Sam")
    campaign.seats.create(number=1, member=member)
    campaign.notes.update(member=member)
    campaign.entries.filter(pk=campaign.head_id).update(person=member.pk)
    campaign.chat.create(text="Tea?", token="tea")
    Campaign.objects.update(seated_game=1)
    returned = away(backups.export(campaign), move, CHANGES["another photo"])
    campaign.members.filter(name="Robin").update(revoked=True)
    before, revision = all_rows(), campaign.revision

    home = carry_home(campaign, returned).campaign
    for model in ("Member", "Invitation", "Seat", "Message"):
        assert all_rows()[model] == before[model]
    assert (reaches(sam, home), reaches(removed, home)) == (True, False)
    assert Client().get(link).status_code == 200
    assert (home.seated_game, home.notes.get().member) == (1, member)
    assert home.entries.get(person=member.pk).revision == revision
    assert not home.photos.filter(pk__in=[row["id"] for row in before["Photo"]])
    assert home.revision > revision  # so that a tap from a page left open is stale
    visit(sam, "table", home)


def test_seats_do_not_count_in_a_game_that_was_begun_away(campaign, backup):
    def begin_again(there):
        while there.under_way:
            undo.undo(there, there.revision, confirmed=True)
        starting.start_game(there, ("A", "B", "C"), prologue=True)

    Campaign.objects.update(seated_game=1)
    home = carry_home(campaign, away(backup, begin_again)).campaign
    assert (home.games.get().players, home.seated_game) == (["A", "B", "C"], 0)


def test_a_practice_game_at_home_goes_on(campaign):
    play(campaign)
    game = practice.start(campaign, ("", ""))
    carry_home(campaign, away(backups.export(campaign), CHANGES["a note"]))
    assert play(reloaded(game), 2) == 2


def test_it_can_be_taken_back_from_an_automatic_copy(campaign, backup):
    carry_home(campaign, away(backup, move, CHANGES["a deleted note"]))
    (copy,) = copies.listed(copies.BEFORE_RESTORE)
    (back,) = restoring.restore(copy, contents.with_live(contents.campaigns_in(copy)))
    assert (back.head.revision, back.notes.count()) == (campaign.revision, 1)


def test_a_move_made_meanwhile_is_not_lost(campaign, backup, monkeypatch):
    returned = away(backup, CHANGES["a note"])
    monkeypatch.setattr(copies, "make_before_restore", lambda: move(campaign))
    assert carry_home(campaign, returned).relation == "diverged"
    assert reloaded(campaign).head == campaign.head


def test_a_note_edited_meanwhile_is_not_lost(campaign, backup, monkeypatch):
    returned = away(backup, move)
    monkeypatch.setattr(copies, "make_before_restore", lambda: campaign.notes.update(text="Edited"))
    assert carry_home(campaign, returned).relation == "diverged"
    assert campaign.notes.get().text == "Edited"


def test_nothing_changes_if_no_copy_can_be_made(campaign, backup, tmp_path):
    returned, before = away(backup, move), all_rows()
    (tmp_path / "copies").write_text("in the way")
    with pytest.raises(backups.BackupError, match="could not first be copied"):
        carry_home(campaign, returned)
    assert all_rows() == before


def test_a_backup_is_made_on_a_full_disk_and_still_continues(campaign):
    def refuse(execute, sql, *rest):
        if sql.startswith("INSERT"):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    with connection.execute_wrapper(refuse):
        backup = backups.export(campaign)
    assert carry_home(campaign, away(backup, move)).relation == "ahead"


def without_digests(backup):
    return edited(backup, lambda document: document.pop("digests"))


@pytest.mark.sweep
@pytest.mark.parametrize("change", [None, *sorted(CHANGES.keys() - {"a tick"})])
def test_without_digests_only_additions_continue(campaign, change):
    """As when the other computer had the first release."""
    released = (FIXTURES / "format-1/prologue.havenlog.zip").read_bytes()
    home = backups.restore(released)
    returned = without_digests(away(released, lambda there: play(there, 5), CHANGES["a note"]))
    if change:
        CHANGES[change](home)
    assert carry_home(home, returned).relation == ("diverged" if change else "ahead")


@pytest.mark.parametrize("at_home", [True, False])
def test_without_digests_a_tick_counts_too(campaign, at_home):
    def tick_off(each):
        chore, _done = box_state.listed_chores(each, snapshots.world_of(each))[0]
        box_state.tick(each, chore.changes, done=True)

    play(campaign)
    starting.start_game(campaign, ("A", "B"), prologue=False)
    play(campaign)
    Campaign.objects.update(has_box=True)
    change = CHANGES["a note"] if at_home else tick_off
    returned = without_digests(away(backups.export(campaign), change))
    campaign.backup_digests.all().delete()
    if at_home:
        tick_off(campaign)
    assert carry_home(campaign, returned).relation == ("diverged" if at_home else "ahead")


def test_each_model_is_replaced_or_stays_on_purpose():
    replaced = restoring.owned_models().keys() - continuing.STAYING
    from_a_backup = {"BackupDigest", "Box", "Entry", "Game", "Note", "Photo", "WorldSnapshot"}
    of_the_world = {"Card", "Character", "Link", "Location", "Opening", "RemovedRow", "Sticker"}
    lapsing = {"Debrief", "Receipt", "TableRequest", "Thought"}
    assert {model.__name__ for model in replaced} == from_a_backup | of_the_world | lapsing


def test_on_the_site(campaign, backup, settings):
    returned = away(backup, move)
    settings.LAN = settings.HOSTED = True
    alex, theirs = owner_of(campaign), backups.restore(backup)
    owner_of(theirs, "noor")
    page = alex.post("/import/", {"files": SimpleUploadedFile("ours.zip", returned)}).url
    offered = alex.get(page).text
    assert [f'name="continue" value="{c.pk}"' in offered for c in (campaign, theirs)] == [1, 0]
    alex.post(page, {"continue": theirs.pk})
    assert reloaded(theirs).revision == campaign.revision
    for said in ("now goes on from the backup", "nothing has changed"):
        reply = alex.post(page, {"continue": campaign.pk}, follow=True)
        assert reply.redirect_chain == [(url("overview", campaign), 302)]
        assert said in Page(reply).text
    assert (backups.export(campaign), Campaign.objects.count()) == (returned, 2)


def test_on_the_command_line(havenlog, campaign, backup, tmp_path):
    def bring_in(data, *flags):
        file.write_bytes(data)
        return json.loads(havenlog("import_campaign", file, *flags, "--json").out)

    file, returned = tmp_path / "ours.zip", away(backup, move)
    result = bring_in(returned, "--continue")
    assert (result["id"], result["backup"], result["warnings"]) == (campaign.pk, "ahead", [])
    result = bring_in(away(backup, CHANGES["a note"]), "--continue")
    assert (result["backup"], Campaign.objects.count()) == ("diverged", 2)
    assert "both moved on" in result["warnings"][0]
    assert "--into ID" in havenlog.refusal("import_campaign", file, "--continue")
    assert "not a backup of campaign 0" in havenlog.refusal("import_campaign", file, "--into", 0)
    assert bring_in(away(returned, move), "--into", campaign.pk)["backup"] == "ahead"
    Campaign.objects.all().delete()
    assert "backup" not in bring_in(backup, "--continue")
    file.write_text("Result\nW\nL")
    assert "Only a backup" in havenlog.refusal("import_campaign", file, "--continue")
