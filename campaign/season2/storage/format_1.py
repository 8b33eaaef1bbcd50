"""Format 1 kept no box. This works one out from a timeline, for its databases and its backups."""

from functools import lru_cache
from typing import Any

import msgspec

from rules.season2 import World
from rules.season2.box import Changes, Markings, changed, differences, markings, of_kind


def work_out_box(campaign: Any, matched: int) -> Markings:
    """What the box shows, given the revision at which it was last said to match.

    It also fills in each entry's `box_changes`. A migration's models will do for `campaign`.
    """
    data = dict(campaign.worlds.values_list("pk", "data"))

    @lru_cache(maxsize=2)
    def marked(world: int) -> Markings:
        return markings(msgspec.json.decode(data[world], type=World))

    entries = campaign.entries.filter(undone=False).order_by("revision")
    rows = list(entries.values_list("pk", "revision", "game", "command", "world_id"))
    box = record = marked(rows[0][-1])
    at_table, game_end, behind = False, False, False
    to_stick: Changes = {}  # from the game-end steps of the last game at the table
    for pk, revision, game, command, world in rows:
        changes, record = differences(record, marked(world)), marked(world)
        if command == "start-tracking":
            # The list was dropped at this point, with the box on the table: it counts as done.
            box, to_stick = changed(box, to_stick), {}
        if command in ("start-game", "start-tracking", "close-game"):
            at_table, game_end = command != "start-game", False
            behind = not at_table  # entries by hand then went on the list as well
        game_end |= command in ("finish-tracking", "close-game")
        by_hand = changes
        if command == "hand-void" or (game and not at_table) or (behind and not game):
            by_hand = {}
        elif game and game_end and not command.startswith("hand-"):
            by_hand = of_kind(changes, "opened")
            to_stick |= changes
        to_stick = {key: each for key, each in to_stick.items() if record.get(key) == each[1]}
        if made := {key: each for key, each in by_hand.items() if box.get(key) == each[0]}:
            entries.filter(pk=pk).update(box_changes=made)
            box = changed(box, made)
        if revision <= matched:
            box, to_stick, behind = record, {}, False
    return box
