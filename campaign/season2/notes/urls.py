from django.urls import path

from . import views

urlpatterns = [
    path("notes/", views.notes, name="notes"),
    path("notes/new/", views.write, name="new-note"),
    path("notes/<int:note_id>/", views.write, name="edit-note"),
    path("notes/<int:note_id>/delete/", views.delete, name="delete-note"),
]
