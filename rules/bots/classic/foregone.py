"""Results that are all but certain. The planner's games show too few for a model to learn them."""

from ... import classic
from ...classic import View
from ...classic.catalogue import COLOURS
from ...kernel.decks import BLANK
from ..advice import Bot
from . import reasons
from .collecting import counts_of
from .position import Scene

# They bring back a discarded card, or cure with fewer of a colour.
MENDING_ROLES = {"archivist", "field-operative", "gene-splicer"}
MENDING_EVENTS = {"event:re-examined-research", "event:new-assignment"}


def foregone(bot: Bot[View], view: View) -> bool | None:
    """Whether the team wins, or None if that is open."""
    s = classic.imagine(view)
    scene = Scene(view, s, view.team)
    unseen = any(BLANK in view.seats[seat].hand for seat in view.team)
    if not scene.turns and view.actions and view.active in view.team and not unseen:
        plan = bot.plan(view, view.team)
        return plan is not None and plan.reason == reasons.WINS()
    p = scene.read(s)
    events = {card for _seat, card in p.events}
    if "contingency-planner" in scene.roles:
        events.update(view.player_discard)
    if MENDING_ROLES.intersection(scene.roles) or MENDING_EVENTS & events:
        return None
    for colour, name in enumerate(COLOURS):
        left = sum(counts_of(p, colour)) + scene.to_come[colour]
        if not view.cures[name] and left < min(scene.needs[colour]):
            return False
    return None
