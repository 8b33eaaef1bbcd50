from django.urls import URLPattern, URLResolver, include, path

from .box.views import box
from .browsing import views
from .catch_up import urls as catch_up_urls
from .guide.views import learn
from .notes import urls as notes_urls
from .record import urls as record_urls
from .reports.views import reports, set_up
from .setup import campaign_views, crew_views, game_views, sample_views
from .tracker import urls as tracker_urls

_campaign: list[URLPattern | URLResolver] = [
    path("", views.overview, name="overview"),
    path("", views.overview, name="season2"),
    path("map/", views.world_map, name="map"),
    path("characters/", views.characters, name="characters"),
    path("characters/new/", crew_views.new_character, name="new-character"),
    path("characters/<slug:key>/", crew_views.edit_character, name="edit-character"),
    path("photos/<int:photo_id>.jpg", crew_views.photo, name="photo"),
    path("havens/", crew_views.edit_havens, name="edit-havens"),
    path("start/", game_views.start_game, name="start-game"),
    path("learn/", learn, name="learn"),
    path("set-up/", set_up, name="set-up"),
    path("calendar/", views.calendar, name="calendar"),
    path("calendar/<int:number>/", game_views.edit_game, name="edit-game"),
    path("cities/", views.cities, name="cities"),
    path("cards/", views.cards, name="cards"),
    path("rules/", views.rules, name="rules"),
    path("history/", views.history, name="history"),
    path("history/<int:number>/", views.game_log, name="game-log"),
    path("story/", views.story, name="story"),
    path("box/", box, name="box"),
    path("reports/", reports, name="reports"),
    path("", include(record_urls)),
    path("", include(notes_urls)),
    path("", include(tracker_urls)),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("try/", campaign_views.try_prologue, name="try-prologue"),
    path("campaigns/new/", campaign_views.new_campaign, name="new-campaign"),
    path("sample/", sample_views.sample, name="add-sample"),
    path("campaigns/<int:campaign_id>/", include(_campaign)),
    *catch_up_urls.urlpatterns,
]
