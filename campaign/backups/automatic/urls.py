from django.urls import path

from . import views

urlpatterns = [
    path("copies/", views.copy_list, name="copies"),
    path("copies/<slug:name>/", views.restore, name="restore-copy"),
]
