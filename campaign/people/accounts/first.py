"""The link that makes a hosted site's first account. Only whoever reads its log can know it."""

from django.conf import settings
from django.contrib.auth.models import User
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac


def is_needed() -> bool:
    return settings.HOSTED and not User.objects.exists()


def link() -> str:
    return settings.SITE_URL + reverse("first-account", args=(_token(),))


def accepts(token: str) -> bool:
    return constant_time_compare(token, _token()) and is_needed()


def _token() -> str:
    """The same in every process, and after a restart."""
    return salted_hmac("first account", settings.SITE_URL, algorithm="sha256").hexdigest()[:32]
