from django.urls import path

from . import views

urlpatterns = [
    path("play/bots/", views.nudge, name="table-bots"),
    path("play/suggest/", views.suggest, name="table-suggest"),
    path("play/suggest/accept/", views.accept, name="table-accept"),
]
