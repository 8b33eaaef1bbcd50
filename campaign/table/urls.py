from django.urls import path

from . import views
from .explain import explain

urlpatterns = [
    path("play/", views.table, name="table"),
    path("play/follow/", views.follow, name="table-follow"),
    path("play/menu/", views.menu, name="table-menu"),
    path("play/move/", views.move, name="table-move"),
    path("play/preview/", views.preview, name="table-preview"),
    path("play/undo/", views.take_back, name="table-undo"),
    path("play/undo/reply/", views.reply_to_request, name="table-undo-reply"),
    path("play/correct/", views.correct, name="table-correct"),
    path("play/switch/", views.switch, name="table-switch"),
    path("explain/", explain, name="explain"),
]
