"""Adding the sample campaign, behind a warning that says how far it spoils."""

from datetime import timedelta
from functools import partial

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaign.access import caller, owner_only
from campaign.jobs import views as jobs
from campaign.jobs.work import JobError, Result
from campaign.models import Campaign
from campaign.timeline.posting import shows_a_form

from ..sample import add_sample

_STOPS_BEFORE = {"january": "february", "year": None}


class SampleForm(forms.Form):
    extent = forms.ChoiceField(
        choices=[(extent, extent) for extent in _STOPS_BEFORE],
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), _("Choose how much of the year you want to see.")
        ),
    )


@owner_only
@shows_a_form
def sample(request: HttpRequest) -> HttpResponse:
    form = SampleForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        before = _STOPS_BEFORE[form.cleaned_data["extent"]]
        account = caller(request).account if settings.HOSTED else None
        work = partial(_add, before, account.pk if account else None)
        title = str(_("The sample campaign"))
        try:
            return jobs.run(
                request, work, title=title, back=request.path, identity=f"sample {before}"
            )
        except JobError as error:
            form.add_error("extent", str(error))
    status = 400 if form.is_bound else 200
    return render(request, "season2/setup/sample.html", {"form": form}, status=status)


def _add(before: str | None, owner: int | None) -> Result:
    """Adding takes long enough for a second tap, which must not add a second sample."""
    recent = Campaign.objects.filter(updated__gt=timezone.now() - timedelta(minutes=1))
    samples = recent.filter(origin=Campaign.Origin.SAMPLE, owner=owner, deleted=None)
    just_added = samples.filter(month=before or "", under_way=False).first()
    return Result.redirect(
        (just_added or add_sample(before=before, owner=owner)).get_absolute_url()
    )
