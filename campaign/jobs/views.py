"""Starting a job from a view, and its progress page."""

from collections.abc import Callable
from hashlib import sha256

from django.contrib import messages
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaign import access
from campaign.live import overload
from campaign.models import Campaign, Job
from campaign.server.failures import wants_a_page
from campaign.server.locks import one_at_a_time

from . import storage
from .queue import LENGTH, QueueFullError, Task, interrupted, queue
from .work import Result, Work


def run(
    request: HttpRequest,
    work: Work,
    *,
    title: str,
    back: str,
    identity: str,
    campaign: Campaign | None = None,
    clean_up: Callable[[], object] = lambda: None,
) -> HttpResponse:
    """Sends a browser to the progress page. A program waits, and gets the result or a JobError.

    A second tap with the same `identity` joins the unfinished job. Everyone in `campaign` may see
    it; without one, only the owner who started it. `clean_up` is called whatever happens.
    """
    task = Task(work, clean_up=clean_up)
    if _wants_progress(request):
        account = None if campaign else access.caller(request).account
        job = Job(title=title, back=back, campaign=campaign, account=account)
        job.identity = _digest(job, f"{translation.get_language()} {identity}")
        with one_at_a_time("jobs"):
            same = Job.objects.filter(identity=job.identity, state=Job.State.UNFINISHED)
            if first := next((each for each in same if not each.abandoned), None):
                clean_up()
                return redirect(first)
            job.save()
        task.job = job
    try:
        queue.add(task)
    except QueueFullError:
        if task.job:
            task.job.delete()
        advice = _("Other reports or backups are waiting their turn. Try again in a minute.")
        return overload.busy(request, f"{LENGTH} jobs are in the queue", advice, retry_after=10)
    if task.job:
        return redirect(task.job)
    if not connection.in_atomic_block:
        connection.close()  # back to the pool, which the tables need
    return _response(request, task.future.result())


def in_the_background(work: Work, *, identity: str, campaign: Campaign, again: bool) -> Job:
    """For a page that shows the progress itself, and asks until the job has ended.

    It gets the same job each time, unless that was abandoned, or has failed and is wanted `again`.
    """
    job = Job(campaign=campaign, back=campaign.get_absolute_url())
    job.identity = _digest(job, identity)
    same = Job.objects.filter(identity=job.identity)
    seen = same.first()
    if seen and not (seen.abandoned or (again and seen.state == Job.State.FAILED)):
        return seen
    with one_at_a_time("jobs"):
        same.filter(pk=seen.pk if seen else 0).delete()
        if other := same.first():  # another device was quicker
            return other
        job.save()
    try:
        queue.add(Task(work, job))
    except QueueFullError:  # the next request tries again
        job.delete()
        job.ahead = LENGTH
    return job


def _digest(job: Job, identity: str) -> str:
    return sha256(f"{job.campaign_id} {job.account_id} {identity}".encode()).hexdigest()


def _wants_progress(request: HttpRequest) -> bool:
    """Only our own links ask for it, so that an address from the manual always gives the file."""
    browser = wants_a_page(request) or "Page-Form" in request.headers
    return browser and (request.method == "POST" or "progress" in request.GET)


def _response(request: HttpRequest, result: Result) -> HttpResponse:
    if result.message:
        messages.add_message(request, result.level, result.message)
    if "Location" in result.headers:
        return redirect(result.headers["Location"])
    return HttpResponse(result.content, headers=result.headers)


def _job_for(request: HttpRequest, key: str) -> Job | None:
    job = Job.objects.filter(key=key).first()
    if job and job.campaign_id:
        access.campaign_for(request, job.campaign_id)
    elif job and not access.caller(request).owner:
        account = access.caller(request).account
        if not (access.is_owner(request) and account and account.pk == job.account_id):
            raise Http404
    if job and job.abandoned:
        job.state, job.message = Job.State.FAILED, str(interrupted())
    return job


def _expired(request: HttpRequest) -> HttpResponse:
    return render(request, "jobs/expired.html", status=404)


@access.for_guests
@never_cache
@require_safe
def progress(request: HttpRequest, key: str) -> HttpResponse:
    """With ?poll, only the part that changes, and 204 once the page has to be loaded anew."""
    job = _job_for(request, key)
    if "poll" in request.GET:
        if job and job.state == Job.State.UNFINISHED:
            return render(request, "jobs/progress.html", {"job": job})
        return HttpResponse(status=204)
    if job is None:
        return _expired(request)
    if job.state == Job.State.DONE and "Location" in job.headers:
        return _response(request, Result(job.headers, message=job.message, level=job.level))
    if job.state == Job.State.DONE and "Content-Disposition" not in job.headers:
        return redirect("job-result", key)
    return render(request, "jobs/job.html", {"job": job})


@access.for_guests
@never_cache
@require_safe
def result(request: HttpRequest, key: str) -> HttpResponseBase:
    job = _job_for(request, key)
    if job is None:
        return _expired(request)
    if job.state != Job.State.DONE or "Location" in job.headers:
        return redirect(job)
    return StreamingHttpResponse(storage.get(key), headers=job.headers)


urlpatterns = [
    path("jobs/<slug:key>/", progress, name="job"),
    path("jobs/<slug:key>/result/", result, name="job-result"),
]
