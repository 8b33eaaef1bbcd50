"""A campaign's table page and its presenter, for one person."""

from typing import Any

from campaign.seating.viewer import Viewer
from campaign.timeline import reader
from campaign.titles import AnyView, title_of
from campaign.wording import Vocabulary, words_for

from .page import TablePage
from .presenter import AnyPresenter


def presenter_for(
    viewer: Viewer, view: AnyView | None = None, words: Vocabulary | None = None
) -> AnyPresenter:
    """As this person sees it. Pass the view and the words if they are at hand."""
    campaign = viewer.campaign
    view = view or reader.seen_from(campaign, viewer.visible_seats)
    return title_of(campaign).presenter(view, words or words_for(campaign))


def table_for(viewer: Viewer, **state: Any) -> TablePage[Any]:
    return title_of(viewer.campaign).table_page(viewer, presenter_for(viewer), **state)
