"""Where an open table stands, and what it is told when the game has moved on."""

from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaign.models import Campaign
from campaign.seating.viewer import Viewer
from campaign.timeline import reader, secret_moves
from campaign.timeline.posting import is_number
from campaign.titles import title_of
from campaign.wording import words_for
from rules.kernel.undone import UNDONE, UNDONE_BY_CONSENT
from rules.kernel.verbs import CARRY_ON


def revision_sent(request: HttpRequest, campaign: Campaign, viewer: Viewer | None = None) -> int:
    """Pages send the public revision. A hostile seat's sends the actual one too, as `unveiled`."""
    sent = request.POST or request.GET
    actual, public = sent.get("unveiled", ""), sent.get("revision", "")
    if is_number(actual) and (viewer or Viewer.of(request, campaign)).sees_hostile:
        return int(actual)
    return secret_moves.actual_revision(campaign, int(public)) if is_number(public) else -1


def what_happened(campaign: Campaign) -> dict[str, Any]:
    """The state of a page that has been overtaken: by a move, an undo, or a line in the log."""
    last = secret_moves.last_public_step(campaign)
    if secret_moves.public_head(campaign).revision == last:
        return {"fresh": True, "following": True}
    lines = campaign.entries.filter(revision=last).first()
    facts = reader.facts_of(lines) if lines else []
    if not facts or facts[0].code in (UNDONE.code, UNDONE_BY_CONSENT.code):
        return {"undone": _("A move was taken back.")}
    return {"remark": " ".join(words_for(campaign).say_each(facts))}


def carried_on_from(campaign: Campaign, revision: int) -> bool:
    following = campaign.entries.filter(revision=revision + 1, undone=False)
    return any(reader.began_with(entry, CARRY_ON) for entry in following)


def missed_result(campaign: Campaign, revision: int) -> str:
    """The page of a game that was closed before this table had shown its end."""
    head = reader.head_of(campaign)
    closed = not campaign.under_way and head.revision > revision
    return title_of(campaign).result_url(campaign, head.game) if closed and head.game else ""
