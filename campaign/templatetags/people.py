from django import template

from campaign.wording import signature

register = template.Library()
register.filter(signature)
