"""Which title's parts a campaign's table is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from campaign.classic.table import explanations as classic_explanations
from campaign.classic.table.page import ClassicTable
from campaign.classic.table.presenter import ClassicPresenter
from campaign.models import Campaign
from campaign.season2.table import corrections, explanations
from campaign.season2.table.page import Season2Table
from campaign.season2.table.presenter import Season2Presenter
from campaign.season2.tracker.forms import ADJUSTMENT_FORMS
from campaign.seating.viewer import Viewer
from campaign.timeline import reader
from campaign.titles import AnyView
from campaign.wording import Vocabulary, words_for

from .correction import Correction
from .page import Context, Table
from .presenter import AnyPresenter


@dataclass(frozen=True)
class Parts:
    presenter: Callable[[Any, Any], AnyPresenter]
    table: Callable[..., Table[Any]]
    explanations: Mapping[str, Callable[[Campaign, Any, str], Context | None]]
    corrections: Mapping[str, type[Correction[Any]]]


PARTS: dict[str, Parts] = {
    Campaign.Title.SEASON2: Parts(
        Season2Presenter,
        Season2Table,
        explanations.SUBJECTS,
        corrections.CORRECTION_FORMS | ADJUSTMENT_FORMS,
    ),
    Campaign.Title.CLASSIC: Parts(
        ClassicPresenter,
        ClassicTable,
        classic_explanations.SUBJECTS,
        {},
    ),
}


def presenter_for(
    viewer: Viewer, view: AnyView | None = None, words: Vocabulary | None = None
) -> AnyPresenter:
    """As this person sees it. Pass the view and the words if they are at hand."""
    campaign = viewer.campaign
    view = view or reader.seen_from(campaign, viewer.visible_seats)
    return PARTS[campaign.title].presenter(view, words or words_for(campaign))


def table_for(viewer: Viewer, presenter: AnyPresenter | None = None, **state: Any) -> Table[Any]:
    return PARTS[viewer.campaign.title].table(viewer, presenter or presenter_for(viewer), **state)
