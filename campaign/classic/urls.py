from django.urls import URLPattern, URLResolver, include, path

from . import views

_table = [
    path("", views.overview, name="classic"),
    path("set-up/", views.set_up, name="classic-set-up"),
    path("rematch/", views.rematch, name="classic-rematch"),
    path("hinterlands/", views.links, name="classic-links"),
    path("rules/", views.rules, name="classic-rules"),
    path("games/<int:number>/", views.game, name="classic-game"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("classic/", views.new_table, name="new-classic"),
    path("campaigns/<int:campaign_id>/classic/", include(_table)),
]
