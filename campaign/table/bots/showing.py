"""What the table page shows of bots, and of the advisor."""

from typing import Any

from campaign.bots import stepping
from campaign.seating.viewer import Viewer
from campaign.timeline import secret_moves
from rules.kernel.facts import admits

from ..presenter import AnyPresenter
from . import advice


def context(viewer: Viewer, presenter: AnyPresenter) -> dict[str, Any]:
    duty = viewer.duty
    shown = {
        "suggestion": advice.on_offer(viewer, presenter.view),
        "with_bots": bool(viewer.bots),
        "bots_due": duty.due and not stepping.is_paused(viewer),
        "bots_awaited": duty.awaited,
        "bots_resting": duty.awaited and duty.resting,
    }
    planning = duty.awaited and not secret_moves.public_head(viewer.campaign).revealed
    intent = planning and stepping.intent_at(viewer.campaign)
    if intent and intent.reason and admits(intent.reason.audience, viewer.visible_seats):
        shown["bots_reason"] = presenter.words.say(intent.reason)
    return shown
