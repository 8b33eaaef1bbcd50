"""A note's photo, from the form that carries it."""

from base64 import b64decode
from contextlib import suppress
from io import BytesIO

from django.core.exceptions import ValidationError
from django.http import HttpRequest

from campaign.ui import portraits

LONGEST_SIDE = 1600  # enough to read a card by

Upload = bytes | ValidationError


def uploaded(request: HttpRequest) -> Upload:
    """Scaled down, or the reason why not. It is slow, so call it before taking the write lock.

    A browser cannot refill a file input, so a form that came back carries its photo as text.
    """
    file = request.FILES.get("photo")
    kept = b""
    with suppress(ValueError):
        kept = b64decode(request.POST.get("kept_photo", ""))
    if file is None and not kept:
        return b""
    try:
        return portraits.scale_down(file or BytesIO(kept), LONGEST_SIDE)
    except ValidationError as refusal:
        return refusal
