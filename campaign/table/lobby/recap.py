"""What someone has missed in the game under way: the log's lines, and all that was opened."""

from typing import Any

from campaign.seating.viewer import Viewer
from campaign.timeline import reader, secret_moves
from campaign.wording import news

from ..pages import presenter_for


def since(viewer: Viewer, after: int, *, lines: bool) -> dict[str, Any]:
    presenter, campaign = presenter_for(viewer), viewer.campaign
    after = secret_moves.actual_revision(campaign, after)
    entries = reader.game_log(campaign, reader.head_of(campaign).game)
    missed = [
        reader.facts_of(entry, viewer.visible_seats) for entry in entries if entry.revision > after
    ]
    # That the game began is no news to someone who has just been sent to its table.
    moves = missed[1:] if len(missed) == len(entries) else missed
    turns = (
        news.by_turn((fact for facts in moves for fact in facts), presenter.words) if lines else []
    )
    return {
        "reveals": [box for facts in missed if (box := presenter.opened(facts))],
        "turns": turns[::-1],
    }
