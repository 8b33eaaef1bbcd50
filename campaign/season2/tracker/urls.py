from django.urls import path

from . import views
from .outbox.views import deliver

urlpatterns = [
    path("close/", views.close, name="tracker-close"),
    path("close/preview/", views.preview, name="tracker-preview"),
    path("outbox/", deliver, name="outbox"),
]
