"""Which title's parts a campaign's table is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ..models import Campaign
from ..seating.company import Company
from ..timeline import reader
from ..titles import AnyView
from ..tracker.forms import ADJUSTMENT_FORMS
from ..wording import Vocabulary, words_for
from .classic import explanations as classic_explanations
from .classic.kit import ClassicKit
from .classic.page import ClassicTable
from .correction import Correction
from .kit import AnyKit
from .page import Context, Table
from .season2 import corrections, explanations
from .season2.kit import Season2Kit
from .season2.page import Season2Table


@dataclass(frozen=True)
class Parts:
    kit: Callable[[Any, Any], AnyKit]
    table: Callable[..., Table[Any]]
    explanations: Mapping[str, Callable[[Campaign, Any, str], Context | None]]
    corrections: Mapping[str, type[Correction[Any]]]


PARTS: dict[str, Parts] = {
    Campaign.Title.SEASON2: Parts(
        Season2Kit,
        Season2Table,
        explanations.SUBJECTS,
        corrections.CORRECTION_FORMS | ADJUSTMENT_FORMS,
    ),
    Campaign.Title.CLASSIC: Parts(
        ClassicKit,
        ClassicTable,
        classic_explanations.SUBJECTS,
        {},
    ),
}


def kit_for(
    company: Company, view: AnyView | None = None, words: Vocabulary | None = None
) -> AnyKit:
    """As this person sees it. Pass the view and the words if they are at hand."""
    campaign = company.campaign
    view = view or reader.seen_from(campaign, company.eyes)
    return PARTS[campaign.title].kit(view, words or words_for(campaign))


def table_for(company: Company, kit: AnyKit | None = None, **state: Any) -> Table[Any]:
    return PARTS[company.campaign.title].table(company, kit or kit_for(company), **state)
