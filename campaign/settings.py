"""Django settings. HAVENLOG_DATA_DIR moves the data folder; HAVENLOG_DEBUG=1 shows tracebacks.

HAVENLOG_URL makes it a hosted site, and HAVENLOG_DATABASE_URL moves it to PostgreSQL: see
docs/hosting.md.
"""

import os
from pathlib import Path
from typing import Any

from django.http.request import split_domain_port

from .server import environment, hosting, static_files

# A wheel carries templates/, static/ and fixtures/ inside the package; a checkout, beside it.
_PACKAGE = Path(__file__).resolve().parent
ASSETS_DIR = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent
SAMPLE_CAMPAIGN = ASSETS_DIR / "fixtures" / "legacy" / "sample-campaign.jsonl"

SITE_URL = hosting.site_url()
HOSTED = bool(SITE_URL)
_POSTGRES = hosting.postgres()
DATA_DIR = environment.data_folder(needed=not (HOSTED and _POSTGRES))

SECRET_KEY = hosting.secret_key() if HOSTED else environment.secret_key(DATA_DIR)
DEBUG = os.environ.get("HAVENLOG_DEBUG") == "1" and not HOSTED
ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]"]
# Whether other devices can reach the site. Hosting and allowing phones switch it on.
LAN = HOSTED
OPEN_SIGN_UP = HOSTED and os.environ.get("HAVENLOG_SIGN_UP") == "1"
PROXIES = hosting.proxies() if HOSTED else 0

INSTALLED_APPS = [
    "campaign",
    "campaign.ui",
    "campaign.season2",  # the titles
    "campaign.classic",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "campaign.live.compression.CompressText",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "campaign.live.security.content_policy",
    "campaign.live.overload.shed_load",
    "campaign.live.security.refuse_proxies",
    "campaign.backups.automatic.middleware.report_damage",
    "campaign.live.security.StorableText",
    "campaign.live.pulse.hand_over_redirects",
    "campaign.live.polls.keep_connections",
    "campaign.live.chat_news.announce",
    "campaign.live.polls.answer_idle",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "campaign.access.Gate",  # first, so that no stranger's upload is parsed
    "campaign.live.upload_limits.UploadLimit",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaign.server.failures.explain_wrong_method",
    "campaign.access.CampaignScope",
    "campaign.live.pulse.NoticeEdits",
]
ROOT_URLCONF = "campaign.urls"
WSGI_APPLICATION = "campaign.wsgi.application"

_LOADERS = ["campaign.ui.loader.Loader", "django.template.loaders.app_directories.Loader"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            "loaders": [("django.template.loaders.cached.Loader", _LOADERS)],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.messages.context_processors.messages",
                "campaign.access.context",
                "campaign.live.offline.context",
            ],
        },
    },
]

FORM_RENDERER = "campaign.ui.widgets.FormRenderer"

DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / environment.DATABASE,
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
if _POSTGRES:
    DATABASES["default"] = _POSTGRES
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

STATIC_URL = f"/static/{static_files.digest(ASSETS_DIR / 'static')}/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
WHITENOISE_USE_FINDERS = True
if not DEBUG:
    WHITENOISE_IMMUTABLE_FILE_TEST = STATIC_URL  # a pattern, which every file's address matches
MEDIA_ROOT = DATA_DIR / "media"

MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
# Cookies ignore ports, so the usual name would be shared with other sites on localhost.
CSRF_COOKIE_NAME = "havenlog_csrf"
SESSION_COOKIE_NAME = "havenlog_session"
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60  # the longest that browsers allow: a campaign takes a year
# A form that comes back with errors carries its scaled photo as text.
DATA_UPLOAD_MAX_MEMORY_SIZE = 10 * 1024 * 1024
# Above the 200 files of an import, so that its own message refuses a few too many.
DATA_UPLOAD_MAX_NUMBER_FILES = 500
JOBS_INLINE = False  # tests run heavy work in the request, where it sees their transaction

_VALIDATORS = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"{_VALIDATORS}.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": f"{_VALIDATORS}.CommonPasswordValidator"},
    {"NAME": f"{_VALIDATORS}.NumericPasswordValidator"},
]

if HOSTED:
    ALLOWED_HOSTS = [split_domain_port(SITE_URL.partition("://")[2])[0]]
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
    MIDDLEWARE.insert(0, "campaign.live.security.health_first")
if SITE_URL.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch")]
# Listed here, they outrank Django's own wording of the same English.
LOCALE_PATHS = [_PACKAGE / "locale", _PACKAGE / "legacy" / "locale"]
LANGUAGE_COOKIE_NAME = "havenlog_language"
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = environment.time_zone()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {message}", "style": "{"}},
    "filters": {
        "not_busy": {  # campaign.live.overload logs these, once for many
            "()": "django.utils.log.CallbackFilter",
            "callback": lambda record: (
                not hasattr(getattr(record, "request", None), "refused_busy")
            ),
        },
    },
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "level": "ERROR"},
        "warnings": {"class": "logging.StreamHandler", "formatter": "plain"},
    },
    "root": {"handlers": ["stderr"]},
    "loggers": {
        "campaign.live.overload": {"handlers": ["warnings"]},
        "django": {"handlers": []},
        "django.request": {"level": "ERROR", "filters": ["not_busy"]},
        "waitress.queue": {"level": "ERROR"},
    },
}
