"""What has been entered by hand since the latest game began, and how to take one back."""

import msgspec
from django.db.models import QuerySet

from campaign.models import Campaign, Entry
from campaign.timeline import reader
from rules.season2.records import (
    TAG_PREFIX,
    HandEntry,
    RestoreGame,
    TakeBack,
    VoidGame,
    as_if_after,
    can_restore,
)

from ..storage import snapshots

MOST = 50

VOID, RESTORE, TAKE_BACK = (
    str(kind.__struct_config__.tag) for kind in (VoidGame, RestoreGame, TakeBack)
)
_OWNERS_ONLY = (VOID, "hand-strike", "hand-result", "hand-results")
_VOIDS: msgspec.json.Decoder[VoidGame | RestoreGame] = msgspec.json.Decoder(VoidGame | RestoreGame)


class _Command(msgspec.Struct):
    entry: int = 0
    game: int = 0
    entries: list["_Command"] = []
    step: str = ""


def _command(entry: Entry) -> _Command:
    return msgspec.json.decode(entry.inputs, type=list[_Command])[0]


def _of_game(campaign: Campaign, game: int) -> QuerySet[Entry]:
    entries = campaign.entries.filter(game=game, undone=False, previous__isnull=False)
    return entries.defer("position", "inputs")


def start_of(campaign: Campaign, game: int) -> Entry | None:
    """None for a game that was only entered in the calendar."""
    return _of_game(campaign, game).first() if game else None


def end_of(campaign: Campaign, game: int) -> Entry:
    return _of_game(campaign, game).latest("revision")


def before(campaign: Campaign, entry: Entry) -> Entry:
    return campaign.entries.select_related("world").get(revision=entry.previous or 0)


def since(campaign: Campaign, revision: int) -> list[Entry]:
    """The entries by hand that stand, newest first."""
    entries = campaign.entries.filter(
        revision__gt=revision, undone=False, command__startswith=TAG_PREFIX
    )
    found, taken_back = [], set()
    for entry in entries.defer("position").order_by("-revision"):
        if entry.command in (TAKE_BACK, RESTORE):
            taken_back.add(_command(entry).entry)
        elif entry.revision not in taken_back:
            found.append(entry)
    return found


def standing(campaign: Campaign, *, owner: bool = True) -> list[Entry]:
    """Those that can be undone. Only the owner amends games, so only the owner takes that back."""
    played = campaign.entries.filter(game__in=campaign.games.values("number"), undone=False)
    start = start_of(campaign, played.values_list("game", flat=True).last() or 0)
    entries = since(campaign, start.revision if start else 0)
    voided = {voided_game(entry) for entry in entries if entry.command == VOID}
    return [
        entry
        for entry in entries
        if (_is_undoable_void(entry) if entry.command == VOID else entry.game not in voided)
        and (owner or not _amends(entry))
    ][:MOST]


def latest_void(campaign: Campaign) -> Entry | None:
    """For as long as it can be undone."""
    listed = () if campaign.under_way else standing(campaign)
    if (void := next((entry for entry in listed if entry.command == VOID), None)) is None:
        return None
    state = snapshots.state_at(reader.head_of(campaign))
    return void if can_restore(state, snapshots.world_at(void), running=bool(void.game)) else None


def voided_game(entry: Entry) -> int:
    return _command(entry).game


def _is_undoable_void(entry: Entry) -> bool:
    """Format 1 dropped the position of a game that was voided while it ran."""
    return entry.command == VOID and not (entry.game and entry.format == 1)


def _amends(entry: Entry) -> bool:
    command = _command(entry)
    return any(each.step in _OWNERS_ONLY for each in (command, *command.entries))


def take_back(campaign: Campaign, entry: Entry) -> HandEntry:
    earlier, world = before(campaign, entry), snapshots.world_at(entry)
    if entry.command == VOID:
        return RestoreGame(entry.revision, snapshots.state_at(earlier), world)
    later = _voids_after(campaign, entry)
    worlds = (as_if_after(each, later) for each in (snapshots.world_at(earlier), world))
    return TakeBack(entry.revision, next(worlds), next(worlds), tuple(reader.facts_of(entry)))


def _voids_after(campaign: Campaign, entry: Entry) -> list[VoidGame | RestoreGame]:
    """Oldest first, without a void that was undone again."""
    later = campaign.entries.filter(
        revision__gt=entry.revision, undone=False, command__in=(VOID, RESTORE)
    )
    found: dict[int, VoidGame | RestoreGame] = {}
    for revision, inputs in later.values_list("revision", "inputs"):
        first = msgspec.json.decode(inputs, type=list[msgspec.Raw])[0]
        command = _VOIDS.decode(first)
        if isinstance(command, RestoreGame) and command.entry in found:
            del found[command.entry]
        else:
            found[revision] = command
    return list(found.values())
