"""The process that runs one job. It imports no models until Django is set up."""

import logging
import os
from typing import Any

import django
from django.conf import settings
from django.db import connections
from django.utils import translation
from django.utils.translation import gettext as _

from campaign.server.failures import storage_trouble
from campaign.server.memory import settle_in

from .work import JobError, Progress, Result, Work, progress_listener

logger = logging.getLogger(__name__)


def main(pipe: Any, database: dict[str, Any], language: str) -> None:
    """Receives the work, sends any number of Progress, and then a Result or a JobError."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaign.settings"
    settings.DATABASES["default"] = database
    django.setup()
    translation.activate(language)
    work, last = pipe.recv(), Progress()

    def send_if_new(progress: Progress) -> None:
        nonlocal last
        if progress != last:
            pipe.send(last := progress)

    progress_listener.set(send_if_new)
    settle_in()
    outcome = _outcome_of(work)
    connections.close_all()
    pipe.send(outcome)


def _outcome_of(work: Work) -> Result | JobError:
    try:
        return work()
    except JobError as refusal:
        return JobError(str(refusal))  # a subclass may not survive pickling
    except Exception as error:
        logger.exception("A job failed.")
        return failure(error)


def failure(error: Exception) -> JobError:
    if isinstance(error, MemoryError):
        return JobError(_("The computer that runs Haven Log has too little memory for this."))
    return JobError(storage_trouble(error) or _("Something went wrong. Try again."))
