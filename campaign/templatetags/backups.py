from django import template

from campaign import backups
from campaign.models import Campaign
from campaign.titles import title_of

register = template.Library()
register.filter("left_out_of_a_backup", backups.left_out)


@register.filter
def can_refuse_a_backup(campaign: Campaign) -> bool:
    """A browser would save the refusal as a file, were the link marked as a download."""
    return title_of(campaign).private_seats
