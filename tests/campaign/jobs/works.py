"""Work for real workers, which import it by name."""

import os
import time

from django.utils.translation import gettext as _

from campaign.jobs.staging import staging
from campaign.jobs.work import JobError, Result, report_progress
from campaign.models.campaign import UNFINISHED
from campaign.timeline import writer


def describe():
    return Result({}, f"{os.getpid()} {os.nice(0)} {_('Back')}".encode())


def refuse():
    raise JobError("Not today.")


def run_out_of_memory():
    raise MemoryError


def stop_half_way(marker):
    with staging():
        writer.create("Half", deleted=UNFINISHED)
        report_progress("Half way", 1, 2)
        marker.with_suffix(".new").write_text(str(os.getpid()))
        marker.with_suffix(".new").rename(marker)
        time.sleep(600)
