"""This server process's jobs. One thread takes them in order, and starts a worker for each."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaign.models import Job
from campaign.server import workers

from . import staging, storage, worker
from .work import JobError, Progress, Result, Work

logger = logging.getLogger(__name__)

# With the running one. A program that waits for its job holds one of the server's 8 threads.
LENGTH = 5
TIME_LIMIT = timedelta(minutes=30)
HEARTBEAT = 1  # seconds


class QueueFullError(Exception):
    pass


@dataclass(eq=False)
class Task:
    work: Work
    job: Job | None = None  # where its progress and result are stored; without it, see `future`
    clean_up: Callable[[], object] = lambda: None
    language: str | None = field(default_factory=translation.get_language)
    future: Future[Result] = field(default_factory=Future)


class Queue:
    def __init__(self) -> None:
        self._tasks: list[Task] = []  # the first is running
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    def add(self, task: Task) -> None:
        if settings.JOBS_INLINE:
            _finish(task, task.work)
            return
        with self._lock:
            if len(self._tasks) >= LENGTH or self._stopping.is_set():
                task.clean_up()
                raise QueueFullError
            self._tasks.append(task)
            if len(self._tasks) == 1:
                self._thread = threading.Thread(target=self._run_all, name="jobs", daemon=True)
                self._thread.start()

    def close(self) -> None:
        """Ends the running job, and fails those that wait."""
        self._stopping.set()
        if self._thread:
            self._thread.join()

    def _run_all(self) -> None:
        with closing(connection):
            while True:
                task = self._tasks[0]
                with translation.override(task.language):
                    try:
                        _finish(task, self._run_first)
                    except Exception:  # its page will say that it was interrupted
                        logger.exception("A job's outcome could not be stored.")
                with self._lock:
                    self._tasks.remove(task)
                    if not self._tasks:
                        return

    def _run_first(self) -> Result:
        try:
            return self._run_in_a_worker(self._tasks[0])
        except JobError:
            with suppress(DatabaseError):  # the next start tries again
                staging.remove_abandoned()
            raise
        except Exception as error:
            logger.exception("A job could not be run.")
            raise worker.failure(error) from error

    def _run_in_a_worker(self, task: Task) -> Result:
        if self._stopping.is_set():
            raise interrupted()
        process, pipe = workers.start(worker.main, connection.settings_dict, task.language)
        try:
            pipe.send(task.work)
            return self._follow(pipe)
        except (EOFError, ConnectionError) as error:
            process.join()
            logger.error("A job's process ended with code %s.", process.exitcode)
            raise interrupted() from error
        finally:
            process.kill()
            process.join()
            pipe.close()

    def _follow(self, pipe: Any) -> Result:
        began = next_beat = time.monotonic()
        progress = Progress()
        while not self._stopping.is_set():
            if pipe.poll(0.2):
                match pipe.recv():
                    case Result() as result:
                        return result
                    case JobError() as refusal:
                        raise refusal
                    case Progress() as latest:
                        progress = latest
            if time.monotonic() - began > TIME_LIMIT.total_seconds():
                logger.error("A job was stopped after %s.", TIME_LIMIT)
                raise JobError(_("This took too long, so it was stopped."))
            if time.monotonic() >= next_beat:
                self._store_progress(progress)
                next_beat = time.monotonic() + HEARTBEAT
        raise interrupted()

    def _store_progress(self, progress: Progress) -> None:
        with suppress(DatabaseError):  # the job itself may still succeed
            for ahead, task in enumerate(self._tasks.copy()):
                if task.job:
                    fields = {"ahead": ahead} | ({} if ahead else progress._asdict())
                    Job.objects.filter(pk=task.job.pk).update(updated=timezone.now(), **fields)


def interrupted() -> JobError:
    return JobError(_("This was interrupted before it was finished. Try again."))


def _finish(task: Task, run: Work) -> None:
    try:
        task.future.set_result(run())
    except JobError as refusal:
        task.future.set_exception(refusal)
    finally:
        task.clean_up()
    if job := task.job:
        if error := task.future.exception():
            job.state, job.message = Job.State.FAILED, str(error)
        else:
            result = task.future.result()
            storage.put(job.key, [result.content])
            job.state, job.headers, job.message = Job.State.DONE, result.headers, result.message
            job.level = result.level
        job.updated = timezone.now()
        job.save()


queue = Queue()
