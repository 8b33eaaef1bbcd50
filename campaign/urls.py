from django.urls import URLPattern, URLResolver, include, path

from .backups import urls as backups_urls
from .backups.automatic import urls as copies_urls
from .chat import urls as chat_urls
from .classic import urls as classic_urls
from .jobs import views as job_views
from .people import language
from .people.accounts import urls as accounts_urls
from .people.joining import urls as joining_urls
from .reports import views
from .season2.browsing import views
from .season2.catch_up import urls as catch_up_urls
from .season2.notes import urls as notes_urls
from .season2.record import urls as record_urls
from .season2.setup import crew_views, game_views, sample_views
from .season2.tracker import urls as tracker_urls
from .server import failures
from .table import urls as table_urls
from .table.bots import urls as bots_urls
from .table.lobby import urls as seating_urls
from .views import home, settings

handler500 = failures.server_error

_campaign: list[URLPattern | URLResolver] = [
    path("", include(table_urls)),  # first, as every open table asks once a second
    path("", views.overview, name="overview"),
    path("map/", views.world_map, name="map"),
    path("characters/", views.characters, name="characters"),
    path("characters/new/", crew_views.new_character, name="new-character"),
    path("characters/<slug:key>/", crew_views.edit_character, name="edit-character"),
    path("photos/<int:photo_id>.jpg", crew_views.photo, name="photo"),
    path("havens/", crew_views.edit_havens, name="edit-havens"),
    path("start/", game_views.start_game, name="start-game"),
    path("calendar/", views.calendar, name="calendar"),
    path("calendar/<int:number>/", game_views.edit_game, name="edit-game"),
    path("cities/", views.cities, name="cities"),
    path("cards/", views.cards, name="cards"),
    path("rules/", views.rules, name="rules"),
    path("history/", views.history, name="history"),
    path("history/<int:number>/", views.game_log, name="game-log"),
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
    *views.urlpatterns,
    *sample_views.urlpatterns,
    *catch_up_urls.urlpatterns,
    *classic_urls.urlpatterns,
    *job_views.urlpatterns,
    *joining_urls.urlpatterns,
    *seating_urls.urlpatterns,
]
