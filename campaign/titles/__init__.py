"""The games that Haven Log plays. Each is an installed app whose `title` module has a `TITLE`."""

from functools import cache

from django.apps import apps
from django.utils.module_loading import import_string, module_has_submodule

from campaign.models import Campaign

from .base import AnyTitle, Summary, Title
from .protocols import AnyView

__all__ = ["AnyTitle", "AnyView", "Summary", "Title", "registered", "title_of", "title_seen"]


@cache
def registered() -> dict[str, AnyTitle]:
    found = (app for app in apps.get_app_configs() if module_has_submodule(app.module, "title"))
    return {
        title.id: title for title in (import_string(f"{app.name}.title.TITLE") for app in found)
    }


def title_of(campaign: Campaign) -> AnyTitle:
    return registered()[campaign.title]


def title_seen(view: AnyView) -> AnyTitle:
    return next(title for title in registered().values() if isinstance(view, title.view_type))
