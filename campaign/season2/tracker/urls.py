from django.urls import path

from . import views

urlpatterns = [
    path("close/", views.close, name="tracker-close"),
    path("close/preview/", views.preview, name="tracker-preview"),
    path("play/cards/", views.cards, name="tracker-cards"),
]
