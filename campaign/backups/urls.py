from django.urls import path

from . import views

urlpatterns = [
    path("backup/", views.download, name="download-backup"),
    path("bring-back/", views.bring_back, name="bring-back"),
]
