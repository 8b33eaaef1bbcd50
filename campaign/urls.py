from django.urls import URLPattern, URLResolver, include, path

from . import failures, language
from .accounts import urls as accounts_urls
from .backups import urls as backups_urls
from .backups.automatic import urls as copies_urls
from .bots import urls as bots_urls
from .catch_up import urls as catch_up_urls
from .chat import urls as chat_urls
from .classic import urls as classic_urls
from .jobs import views as job_views
from .joining import urls as joining_urls
from .notes import urls as notes_urls
from .record import urls as record_urls
from .seating import urls as seating_urls
from .table import urls as table_urls
from .tracker import urls as tracker_urls
from .views import browsing, games, home, naming, reports, sample, settings

handler500 = failures.server_error

_campaign: list[URLPattern | URLResolver] = [
    path("", include(table_urls)),  # first, as every open table asks once a second
    path("", browsing.overview, name="overview"),
    path("map/", browsing.world_map, name="map"),
    path("characters/", browsing.characters, name="characters"),
    path("characters/new/", naming.new_character, name="new-character"),
    path("characters/<slug:key>/", naming.edit_character, name="edit-character"),
    path("photos/<int:photo_id>.jpg", naming.photo, name="photo"),
    path("havens/", naming.edit_havens, name="edit-havens"),
    path("start/", games.start_game, name="start-game"),
    path("calendar/", browsing.calendar, name="calendar"),
    path("calendar/<int:number>/", games.edit_game, name="edit-game"),
    path("cities/", browsing.cities, name="cities"),
    path("cards/", browsing.cards, name="cards"),
    path("rules/", browsing.rules, name="rules"),
    path("history/", browsing.history, name="history"),
    path("history/<int:number>/", browsing.game_log, name="game-log"),
    path("settings/", settings.settings, name="settings"),
    path("delete/", settings.delete_campaign, name="delete-campaign"),
    path("", include(backups_urls)),
    path("", include(record_urls)),
    path("", include(notes_urls)),
    path("", include(chat_urls)),
    path("", include(bots_urls)),
    path("", include(tracker_urls)),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("language/", language.switch, name="language"),
    path("try/", home.try_prologue, name="try-prologue"),
    path("campaigns/new/", home.new_campaign, name="new-campaign"),
    path("campaigns/<int:campaign_id>/", include(_campaign)),
    *accounts_urls.urlpatterns,
    *copies_urls.urlpatterns,
    *reports.urlpatterns,
    *sample.urlpatterns,
    *catch_up_urls.urlpatterns,
    *classic_urls.urlpatterns,
    *job_views.urlpatterns,
    *joining_urls.urlpatterns,
    *seating_urls.urlpatterns,
]
