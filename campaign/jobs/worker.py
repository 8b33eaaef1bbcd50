"""The process that runs one job. It imports no models until Django is set up."""

import ctypes
import logging
import multiprocessing
import os
import signal
import sys
import threading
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

# Not the lowest, at which a job that holds the write lock could not get on and release it.
NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def main(pipe: Any, database: dict[str, Any], language: str) -> None:
    """Receives the work, sends any number of Progress, and then a Result or a JobError."""
    _lower_priority()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends this
    threading.Thread(target=_exit_with_the_server, daemon=True).start()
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


def _lower_priority() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(NICENESS)


def _exit_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(1)
