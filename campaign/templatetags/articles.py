"""`{% filter with_articles %}`, for a sentence in a template that names a place."""

from django import template

from campaign.season2.articles import with_articles

register = template.Library()
register.filter(with_articles, is_safe=True)
