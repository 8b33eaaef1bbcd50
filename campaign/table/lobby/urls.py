from django.urls import include, path

from . import views

_campaign = [
    path("lobby/", views.lobby_page, name="lobby"),
    path("seats/", views.seats_page, name="seats"),
    path("seats/arrange/", views.arrange, name="arrange-seats"),
    path("seats/device/", views.other_device, name="other-device"),
    path("play/here/", views.here, name="table-here"),
    path("play/missed/", views.missed, name="table-missed"),
]

urlpatterns = [
    path("move/<str:token>/", views.move_here, name="move-here"),
    path("campaigns/<int:campaign_id>/", include(_campaign)),
]
