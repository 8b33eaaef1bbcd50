from collections.abc import Iterable

from django.urls import URLPattern, URLResolver, include, path

from . import access, titles
from .backups import urls as backups_urls
from .backups.automatic import urls as copies_urls
from .chat import urls as chat_urls
from .debrief import views as debrief_views
from .jobs import views as job_views
from .live import offline
from .people import language
from .people.accounts import urls as accounts_urls
from .people.joining import urls as joining_urls
from .replay import urls as replay_urls
from .reports import sharing
from .reports import views as report_views
from .search import views as search_views
from .server import failures
from .table import urls as table_urls
from .table.bots import urls as bots_urls
from .table.lobby import urls as lobby_urls
from .views import home, settings

handler500 = failures.server_error

_campaign: list[URLPattern | URLResolver] = [
    path("", include(table_urls)),  # first, as every open table asks once a second
    path("rules/search/", search_views.sheet_results, name="rule-search"),
    path("settings/", settings.settings, name="settings"),
    path("delete/", settings.delete_campaign, name="delete-campaign"),
    path("", include(backups_urls)),
    path("", include(chat_urls)),
    path("", include(bots_urls)),
    path("", include(replay_urls)),
    *debrief_views.urlpatterns,
]

urlpatterns = [
    path("", home.home, name="home"),
    path("language/", language.switch, name="language"),
    path("campaigns/<int:campaign_id>/", include(_campaign)),
    *offline.urlpatterns,
    *accounts_urls.urlpatterns,
    *copies_urls.urlpatterns,
    *report_views.urlpatterns,
    *sharing.urlpatterns,
    *job_views.urlpatterns,
    *joining_urls.urlpatterns,
    *lobby_urls.urlpatterns,
]


def _mark(patterns: Iterable[URLPattern | URLResolver], title: str) -> None:
    for each in patterns:
        if isinstance(each, URLResolver):
            _mark(each.url_patterns, title)
        else:
            access.for_title(title)(each.callback)


for _title in titles.registered().values():
    _mark(_title.urlpatterns, _title.id)
    urlpatterns += _title.urlpatterns
