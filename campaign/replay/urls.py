from django.urls import path

from . import views

urlpatterns = [
    path("replay/<int:number>/", views.replay, name="replay"),
    path("replay/<int:number>/<int:step>/explain/", views.explain, name="replay-explain"),
    path("replay/<int:number>/try-again/", views.try_again, name="try-again"),
]
