from django.urls import path

from . import views

urlpatterns = [
    path("chat/", views.feed, name="chat"),
    path("chat/say/", views.say, name="chat-say"),
    path("chat/pawns/", views.pawns, name="chat-pawns"),
]
