"""Django settings. HAVENLOG_DATA_DIR moves the data folder; HAVENLOG_DEBUG=1 shows tracebacks."""

import os
from pathlib import Path
from typing import Any

from . import machine

# A wheel carries templates/, static/ and fixtures/ inside the package; a checkout, beside it.
_PACKAGE = Path(__file__).resolve().parent
ASSETS_DIR = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent
DATA_DIR = machine.data_folder()

SECRET_KEY = machine.secret_key(DATA_DIR)
DEBUG = os.environ.get("HAVENLOG_DEBUG") == "1"
ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]"]
# Whether other devices can reach the site. Only `start --lan` switches it on.
LAN = False

INSTALLED_APPS = [
    "campaign",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "campaign.access.Gate",  # first, so that no stranger's upload is parsed
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaign.joining.live.notice_edits",
]
ROOT_URLCONF = "campaign.urls"
WSGI_APPLICATION = "campaign.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.messages.context_processors.messages",
                "campaign.access.context",
            ],
        },
    },
]

FORM_RENDERER = "campaign.widgets.FormRenderer"

DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "havenlog.sqlite3",
        # Closing the last connection checkpoints the log, which would slow every request.
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Writers queue up front; a read that turns into a write would fail, not wait.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # FULL: a move that was shown survives a power cut.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    },
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
WHITENOISE_USE_FINDERS = True
MEDIA_ROOT = DATA_DIR / "media"

MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
# Cookies ignore ports, so the usual name would be shared with other sites on localhost.
CSRF_COOKIE_NAME = "havenlog_csrf"
SESSION_COOKIE_NAME = "havenlog_session"
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60  # the longest that browsers allow: a campaign takes a year
# A form that comes back with errors carries its scaled photo as text.
DATA_UPLOAD_MAX_MEMORY_SIZE = 10 * 1024 * 1024

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English")]
TIME_ZONE = machine.time_zone()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {message}", "style": "{"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "level": "ERROR"},
    },
    "root": {"handlers": ["stderr"]},
    "loggers": {"django": {"handlers": []}},
}
