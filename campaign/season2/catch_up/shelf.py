"""Uploads wait here for a day, between their preview and the answers that it asks for.

They are rows of the session table, which is in every database and in no campaign's backup.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Sequence
from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone
from django.utils.crypto import salted_hmac

_KEPT_FOR = timedelta(days=1)


def _row(key: str) -> str:
    return salted_hmac("shelf", key).hexdigest()


def put(key: str, files: Sequence[bytes]) -> None:
    Session.objects.filter(expire_date__lt=timezone.now()).delete()
    data = json.dumps([b64encode(file).decode() for file in files])
    fields = {"session_data": data, "expire_date": timezone.now() + _KEPT_FOR}
    Session.objects.update_or_create(session_key=_row(key), defaults=fields)


def get(key: str) -> list[bytes]:
    """Nothing, once they have expired."""
    row = Session.objects.filter(session_key=_row(key), expire_date__gt=timezone.now()).first()
    return [b64decode(file) for file in json.loads(row.session_data)] if row else []
