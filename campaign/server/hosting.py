"""What the settings learn from the environment of a hosted site. See docs/hosting.md."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import idna
from django.core.exceptions import ImproperlyConfigured

from . import environment

# Without settings there are no translations, so these messages are in English.
KEY_LENGTH = 50


def site_url() -> str:
    """Where people find the site, as a browser would spell its origin. Empty unless hosted."""
    given = os.environ.get("HAVENLOG_URL", "").strip()
    if not given:
        return ""
    refusal = "HAVENLOG_URL must be an address with no path, such as https://log.example.org"
    try:
        parts = urlsplit(given)
        usual_port = {"https": 443, "http": 80}[parts.scheme]
        host = parts.netloc.removesuffix(f":{usual_port}") if parts.port else parts.netloc
        if not host.isascii():
            # Python's own codec follows an older standard than browsers, and turns ß into ss.
            name, colon, port = host.partition(":")
            host = idna.encode(name, uts46=True).decode() + colon + port
    except (KeyError, ValueError):
        raise ImproperlyConfigured(refusal) from None
    if not parts.hostname or parts.path.strip("/") or parts.query or parts.username:
        raise ImproperlyConfigured(refusal)
    return f"{parts.scheme}://{host.lower()}"


def secret_key() -> str:
    key = os.environ.get("HAVENLOG_SECRET_KEY") or _key_from_a_file()
    if len(key) < KEY_LENGTH or len(set(key)) < 5:
        raise ImproperlyConfigured(
            f"A hosted site needs HAVENLOG_SECRET_KEY: {KEY_LENGTH} or more random characters, "
            "the same for every process. `openssl rand -hex 32` makes one. "
            "Or name a file in HAVENLOG_SECRET_KEY_FILE, and one is made and kept there."
        )
    return key


def _key_from_a_file() -> str:
    if not (name := os.environ.get("HAVENLOG_SECRET_KEY_FILE")):
        return ""
    path = Path(name).expanduser()
    try:
        # One that is there may be in a folder that can only be read, as Docker's secrets are.
        kept = path.read_text("ascii").strip() if path.exists() else ""
        return kept or environment.kept_secret(path, size=KEY_LENGTH)
    except (OSError, ValueError) as error:
        raise ImproperlyConfigured(f"HAVENLOG_SECRET_KEY_FILE cannot be used: {error}") from None


def proxies() -> int:
    given = os.environ.get("HAVENLOG_PROXIES") or "1"
    if not (given.isascii() and given.isdecimal()):
        raise ImproperlyConfigured("HAVENLOG_PROXIES must be a number, such as 1.")
    return int(given)


def postgres() -> dict[str, Any] | None:
    """No message quotes the address, as it holds a password."""
    variable = "HAVENLOG_DATABASE_URL"
    # On a personal computer, DATABASE_URL is most likely another project's.
    if not os.environ.get(variable) and site_url():
        variable = "DATABASE_URL"
    url = os.environ.get(variable)
    if not url:
        return None
    refusal = f"{variable} must look like postgres://user:password@host/name"
    try:
        database = dj_database_url.parse(url, conn_max_age=600, conn_health_checks=True)
    except ValueError:
        raise ImproperlyConfigured(refusal) from None
    if database["ENGINE"] != "django.db.backends.postgresql" or not database["NAME"]:
        raise ImproperlyConfigured(refusal)
    if not find_spec("psycopg"):
        raise ImproperlyConfigured(
            f"{variable} is set, but PostgreSQL's driver is missing. "
            "Install Haven Log with its extra: pip install '.[postgres]'"
        )
    return dict(database)
