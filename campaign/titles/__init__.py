"""The boxes that Haven Log plays. A `Campaign` is a group of people with one of them."""

from typing import TypeAlias

from rules import classic as classic_rules
from rules import season2 as season2_rules

from ..models import Campaign
from .base import AnyTitle
from .classic import CLASSIC
from .season2 import SEASON2

__all__ = ["CLASSIC", "SEASON2", "AnyTitle", "AnyView", "title_of", "title_seen"]

AnyView: TypeAlias = season2_rules.View | classic_rules.View

_TITLES: dict[str, AnyTitle] = {SEASON2.id: SEASON2, CLASSIC.id: CLASSIC}


def title_of(campaign: Campaign) -> AnyTitle:
    return _TITLES[campaign.title]


def title_seen(view: AnyView) -> AnyTitle:
    return CLASSIC if isinstance(view, classic_rules.View) else SEASON2
