from django import template

from campaign.models import Campaign

from ..story import reading
from ..story.narration import Passage
from ..wording import Words

register = template.Library()


@register.simple_tag
def ending(campaign: Campaign) -> Passage | None:
    return next((p for p in reading.passages(campaign, Words(campaign)) if p.is_ending), None)
