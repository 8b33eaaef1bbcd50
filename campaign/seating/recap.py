"""What someone has missed in the game under way: the log's lines, and all that was opened."""

from typing import Any

from ..table import news
from ..table.pages import kit_for
from ..timeline import reader, secret_moves
from .company import Company


def since(company: Company, after: int, *, lines: bool) -> dict[str, Any]:
    kit, campaign = kit_for(company), company.campaign
    after = secret_moves.actual_revision(campaign, after)
    entries = reader.game_log(campaign, reader.head_of(campaign).game)
    missed = [reader.facts_of(entry, company.eyes) for entry in entries if entry.revision > after]
    # That the game began is no news to someone who has just been sent to its table.
    moves = missed[1:] if len(missed) == len(entries) else missed
    turns = news.by_turn((fact for facts in moves for fact in facts), kit.words) if lines else []
    return {
        "reveals": [box for facts in missed if (box := kit.opened(facts))],
        "turns": turns[::-1],
    }
