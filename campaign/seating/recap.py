"""What someone has missed in the game under way: the log's lines, and all that was opened."""

from typing import Any

from rules.kernel.prompts import Question
from rules.season2.unsealing import FORCED, OPENED

from ..models import Campaign
from ..table import news
from ..table.unboxing import unboxing
from ..timeline import reader
from ..wording import Words


def since(campaign: Campaign, after: int, *, lines: bool) -> dict[str, Any]:
    """Leaves out a reveal that is on the table right now."""
    view, words, head = reader.view_of(campaign), Words(campaign), reader.head_of(campaign)
    entries = reader.game_log(campaign, head.game)
    on_show = view.prompt.text.params.get("sealed") if isinstance(view.prompt, Question) else ()
    missed = [reader.facts_of(entry) for entry in entries if entry.revision > after]
    reveals = []
    for facts in missed:
        told = (str(f.params["sealed"]) for f in facts if f.code in (OPENED.code, FORCED.code))
        if (opened := tuple(told)) and opened != on_show:
            reveals.append(unboxing(view.world, words, opened))
    # That the game began is no news to someone who has just been sent to its table.
    moves = missed[1:] if len(missed) == len(entries) else missed
    turns = news.by_turn((fact for facts in moves for fact in facts), words) if lines else []
    return {"reveals": reveals, "turns": turns[::-1]}
