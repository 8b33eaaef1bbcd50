from django.urls import include, path

from .table import urls as table_urls

urlpatterns = [
    path("campaigns/<int:campaign_id>/", include(table_urls)),
]
