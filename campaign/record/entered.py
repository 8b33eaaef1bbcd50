"""What has been entered by hand since the latest game began, and how to take one back."""

import msgspec

from rules.season2.records import TakeBack
from rules.season2.records.entry import TAG_PREFIX

from ..models import Campaign, Entry
from ..timeline import reader

MOST = 50

_VOID, _TAKE_BACK = "hand-void", "hand-take-back"
_FOR_GOOD = (_VOID, _TAKE_BACK, "hand-strike")  # these are put right by another correction


class _Command(msgspec.Struct):
    step: str = ""
    entry: int = 0


def start_of(campaign: Campaign, game: int) -> Entry | None:
    """None for a game that was only entered in the calendar."""
    entries = campaign.entries.filter(game=game, undone=False, previous__isnull=False)
    return entries.defer("table", "inputs").first() if game else None


def before(campaign: Campaign, entry: Entry) -> Entry:
    return campaign.entries.select_related("world").get(revision=entry.previous or 0)


def standing(campaign: Campaign, *, owner: bool = True) -> list[Entry]:
    """Newest first. Only the owner amends games, and so only the owner takes that back."""
    fixed = _FOR_GOOD if owner else (*_FOR_GOOD, "hand-result", "hand-results")
    start = start_of(campaign, reader.world_of(campaign).games_begun)
    entries = campaign.entries.filter(
        revision__gt=start.revision if start else 0,
        undone=False,
        inputs__startswith=f'[{{"step":"{TAG_PREFIX}',
    )
    found, taken_back = [], set()
    for entry in entries.defer("table").order_by("-revision")[:MOST]:
        command = msgspec.json.decode(entry.inputs, type=list[_Command])[0]
        if command.step == _VOID:
            break
        taken_back.add(command.entry)
        if command.step not in fixed and entry.revision not in taken_back:
            found.append(entry)
    return found


def take_back(campaign: Campaign, entry: Entry) -> TakeBack:
    worlds = reader.world_at(before(campaign, entry)), reader.world_at(entry)
    return TakeBack(entry.revision, *worlds, tuple(reader.facts_of(entry)))
