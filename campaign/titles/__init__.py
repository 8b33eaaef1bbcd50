"""The boxes that Haven Log plays. A `Campaign` is a group of people with one of them."""

from typing import TypeAlias

from campaign.classic.title import CLASSIC
from campaign.models import Campaign
from campaign.season2.title import SEASON2
from rules import classic as classic_rules
from rules import season2 as season2_rules

from .base import AnyTitle

__all__ = ["CLASSIC", "SEASON2", "AnyTitle", "AnyView", "title_of", "title_seen"]

AnyView: TypeAlias = season2_rules.View | classic_rules.View

_TITLES: dict[str, AnyTitle] = {SEASON2.id: SEASON2, CLASSIC.id: CLASSIC}


def title_of(campaign: Campaign) -> AnyTitle:
    return _TITLES[campaign.title]


def title_seen(view: AnyView) -> AnyTitle:
    return CLASSIC if isinstance(view, classic_rules.View) else SEASON2
