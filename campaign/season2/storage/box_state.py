"""Reading and changing what the real box shows. Callers hold the campaign's write lock."""

from campaign.models import Box, Campaign, Entry
from rules.season2 import World
from rules.season2.box import Changes, Chore, changed, chores, markings, reversal


def create(campaign: Campaign, world: World) -> None:
    Box.objects.create(campaign=campaign, shows=markings(world))


def box_of(campaign: Campaign) -> Box:
    return Box.objects.get(campaign=campaign)


def change_by_hand(campaign: Campaign, changes: Changes) -> Changes:
    """Gives what that changed in the box, which the entry keeps for undo."""
    if not changes:
        return {}
    box = box_of(campaign)
    made = {
        key: (box.shows.get(key), new)
        for key, (_old, new) in changes.items()
        if box.shows.get(key) != new
    }
    box.shows = changed(box.shows, made)
    box.ticked = {key: old for key, old in box.ticked.items() if key not in made}
    box.listed = [key for key in box.listed if key not in made]
    box.save()
    return made


def taking_back(campaign: Campaign, entry: Entry) -> Changes:
    """An entry that is undone was never made in the box either."""
    if not entry.box_changes:
        return {}
    return _still_to_make(box_of(campaign), reversal(entry.box_changes))


def in_doubt(campaign: Campaign, changes: Changes) -> bool:
    """Whether the list has said, or still says, that the box is to show something else here."""
    box = box_of(campaign)
    return any(
        box.shows.get(key) != new and (key in box.listed or box.shows.get(key) != old)
        for key, (old, new) in changes.items()
    )


def listed_chores(campaign: Campaign, record: World) -> list[tuple[Chore, bool]]:
    """Each with whether it is done. A ticked one keeps its place until the list is closed."""
    box, wanted = box_of(campaign), markings(record)
    unticking: Changes = {
        key: (None, old) for key, old in box.ticked.items() if box.shows.get(key) == wanted.get(key)
    }
    return [
        (chore, chore.changes.keys() <= unticking.keys())
        for chore in chores(changed(box.shows, unticking), record)
    ]


def tick(campaign: Campaign, changes: Changes, *, done: bool) -> None:
    """`changes` are those of the page that was ticked: the record may have moved on since."""
    box = box_of(campaign)
    if done:
        made = _still_to_make(box, changes)
        box.ticked |= {key: old for key, (old, _new) in made.items()}
        box.listed = sorted({*box.listed, *made})
    else:
        made = _still_to_make(box, reversal(changes))
        box.ticked = {key: old for key, old in box.ticked.items() if key not in made}
        box.listed = [key for key in box.listed if key not in made]
    box.shows = changed(box.shows, made)
    box.save()


def close_list(campaign: Campaign) -> None:
    """What was ticked leaves the list."""
    Box.objects.filter(campaign=campaign).update(ticked={})


def _still_to_make(box: Box, changes: Changes) -> Changes:
    return {key: (old, new) for key, (old, new) in changes.items() if box.shows.get(key) == old}
