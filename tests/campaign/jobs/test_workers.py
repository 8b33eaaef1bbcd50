"""Jobs in real processes."""

import json
import os
import signal
import subprocess
import sys
from functools import partial
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.urls import reverse
from django.utils import translation
from pypdf import PdfReader

from campaign import backups
from campaign.backups import trash
from campaign.jobs.queue import LENGTH, Task
from campaign.jobs.work import JobError
from campaign.models import Campaign, Entry, Job
from campaign.timeline import writer
from tests.campaign.backups.keeping import prologue_under_way
from tests.campaign.jobs import works
from tests.campaign.jobs.conftest import BROWSER, wait_for


def added(queue, work, **more):
    queue.add(task := Task(work, **more))
    return task.future


def test_a_job_runs_elsewhere_at_low_priority_and_the_queue_outlives_a_failure(queue):
    failing = added(queue, works.run_out_of_memory)
    with translation.override("de"):
        process, niceness, word = added(queue, works.describe).result().content.decode().split()
    assert (int(process) != os.getpid(), int(niceness) > os.nice(0), word) == (True, True, "Zurück")
    with pytest.raises(JobError, match="too little memory"):
        failing.result()


def test_a_program_gets_its_pdf_and_its_campaign_at_once(queue, client):
    campaign = prologue_under_way()
    address = reverse("report-pdf", args=(campaign.pk,)) + "?kind=characters"
    document = PdfReader(BytesIO(client.get(address, headers=BROWSER).content))
    assert campaign.characters.first().name in document.pages[0].extract_text()

    backup = backups.export(campaign)
    campaign.delete()
    reply = client.post("/import/", {"files": SimpleUploadedFile("ours.zip", backup)})
    assert reply.url == Campaign.objects.get().get_absolute_url()
    assert backups.export(Campaign.objects.get()) == backup


def test_the_queue_is_short_and_a_killed_job_leaves_nothing(queue, client, tmp_path, caplog):
    campaign, marker = writer.create("Ours"), tmp_path / "pid"
    job = Job.objects.create(title="Slow", back="/")
    killed = added(queue, partial(works.stop_half_way, marker), job=job)
    address = reverse("report-pdf", args=(campaign.pk,)) + "?kind=box&progress"
    waiting = {client.get(address, headers=BROWSER).url for _tap in range(2)}.pop()
    assert Job.objects.count() == 2
    rest = [added(queue, works.refuse) for _place in range(LENGTH - 2)]
    for headers in ({}, BROWSER):
        refused = client.get(address + "&paper=letter", headers=headers)
        assert (refused.status_code, refused["Retry-After"]) == (503, "10")
        assert "Haven Log is busy." in refused.text
    assert "5 jobs are in the queue" in caplog.text

    wait_for(lambda: 'value="50"' in client.get(job.get_absolute_url() + "?poll").text)
    wait_for(lambda: "Waiting for 1 other job." in client.get(waiting).text)
    trash.purge()  # which must leave it alone while its job lives
    assert Campaign.objects.filter(name="Half").exists()
    assert "Half" not in client.get("/").text

    os.kill(int(wait_for(lambda: marker.exists() and marker.read_text())), signal.SIGKILL)
    assert "interrupted" in str(killed.exception())
    assert (Campaign.objects.get(), Entry.objects.count()) == (campaign, 1)
    queue.close()
    assert all("interrupted" in str(each.exception()) for each in rest)
    assert all("interrupted" in client.get(each).text for each in (waiting, job.get_absolute_url()))


SERVER = """
import django, functools, json, pathlib, sys
from django.conf import settings
settings.DATABASES["default"] = json.loads(sys.argv[1])
django.setup()
from campaign.jobs.queue import Task, queue
from tests.campaign.jobs.works import stop_half_way
queue.add(task := Task(functools.partial(stop_half_way, pathlib.Path(sys.argv[2]))))
task.future.result()
"""


def test_a_worker_ends_with_a_killed_server_and_the_next_start_clears_up(
    transactional_db, tmp_path
):
    marker, database = tmp_path / "pid", json.dumps(connection.settings_dict, default=str)
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "campaign.settings"}
    with subprocess.Popen(
        [sys.executable, "-c", SERVER, database, marker], env=environment
    ) as server:
        try:
            wait_for(marker.exists)
        finally:
            server.kill()
    assert Campaign.objects.count() == 1
    wait_for(lambda: trash.purge() or not Campaign.objects.exists())
