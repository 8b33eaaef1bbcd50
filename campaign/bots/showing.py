"""What the table page shows of bots, and of the advisor."""

from typing import Any

from rules.kernel.facts import admits

from ..seating.company import Company
from ..table.kit import AnyKit
from ..table.shared import Shared
from ..timeline import secret_moves
from . import advice, stepping


def context(company: Company, kit: AnyKit, shared: Shared) -> dict[str, Any]:
    duty = company.duty
    shown = {
        "suggestion": advice.on_offer(company, kit.view),
        "with_bots": bool(company.bots),
        "bots_due": duty.due and not stepping.is_paused(company),
        "bots_awaited": duty.awaited,
        "bots_resting": duty.awaited and duty.resting,
    }
    planning = duty.awaited and not secret_moves.public_head(company.campaign).revealed
    intent = planning and shared.part("intent", lambda: stepping.intent_at(company.campaign))
    if intent and intent.reason and admits(intent.reason.audience, company.eyes):
        shown["bots_reason"] = kit.words.say(intent.reason)
    return shown
