"""The release knew a note's author by name alone."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps

WITH_GUESTS = "On screen, with guests"


def test_notes_keep_their_author_and_go_to_the_guest_who_wrote_them(released):
    notes = released(WITH_GUESTS).notes.values_list("author", "member__name")
    assert list(notes) == [("Owner", None), ("Guest A", "Guest A")]


def namesake(campaign, note, days):
    campaign.members.create(name=note.author, joined=note.written + timedelta(days=days))


CASES = {
    "a namesake joined later": (lambda c, note: namesake(c, note, 1), True),
    "a namesake was there": (lambda c, note: namesake(c, note, -1), False),
    "it is older than the guest": (
        lambda c, note: c.notes.update(written=note.written - timedelta(days=1)),
        False,
    ),
    "the owner has that name": (lambda c, note: setattr(c, "owner_name", note.author), False),
    "the owner once had it": (
        lambda c, note: c.chat.filter(member=None).update(author=note.author),
        False,
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_note_is_given_to_a_guest_only_where_that_is_certain(released, case):
    campaign, (change, certain) = released(WITH_GUESTS), CASES[case]
    note = campaign.notes.last()
    campaign.notes.update(member=None)
    change(campaign, note)
    campaign.save()
    import_module("campaign.migrations.0003_fill_format_2").give_notes_to_members(apps, None)
    assert campaign.notes.last().member_id == (note.member_id if certain else None)
