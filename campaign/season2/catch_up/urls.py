from django.urls import URLPattern, URLResolver, include, path

from . import downloads, uploads, views

_campaign = [
    path("catch-up/", views.resume, name="catch-up"),
    path("catch-up/calendar/", views.calendar, name="catch-up-calendar"),
    path("catch-up/calendar/details/", views.details, name="catch-up-details"),
    path("catch-up/opened/", views.opened, name="catch-up-opened"),
    path("catch-up/confirm/", views.confirm, name="catch-up-confirm"),
    path("catch-up/crew/", views.crew, name="catch-up-crew"),
    path("catch-up/checklist/", views.checklist, name="catch-up-checklist"),
    path("calendar.csv", downloads.calendar_csv, name="calendar-csv"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("catch-up/", views.havens, name="begin-catch-up"),
    path("import/", uploads.upload, name="import"),
    path("import/<slug:key>/", uploads.preview, name="import-preview"),
    path("campaigns/<int:campaign_id>/", include(_campaign)),
]
