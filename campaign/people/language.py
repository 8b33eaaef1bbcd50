"""Each person's language: the browser's until they switch, and the shell's on the command line."""

import os

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_supported_language_variant, to_language
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from campaign import access


@access.public
@require_POST
def switch(request: HttpRequest) -> HttpResponse:
    """Keeps the choice in a cookie, and goes back to the page that it was made on."""
    return set_language(request)


def of_the_shell() -> str:
    """The first of these variables that is set decides, as it does for gettext."""
    asked = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    for name in next(filter(None, asked), "").split(":"):
        try:
            return get_supported_language_variant(to_language(name.partition(".")[0]))
        except LookupError:
            continue
    return settings.LANGUAGE_CODE
