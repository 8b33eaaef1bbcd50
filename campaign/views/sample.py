"""Adding the sample campaign, behind a warning that says how far it spoils."""

from datetime import timedelta

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from ..access import claim, own_campaigns, owner_only
from ..locks import one_at_a_time
from ..models import Campaign
from ..sample import add_sample
from .posting import shows_a_form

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
        with one_at_a_time("sample"):
            added = _just_added(request, before) or claim(request, add_sample(before=before))
        return redirect(added)
    status = 400 if form.is_bound else 200
    return render(request, "sample/add.html", {"form": form}, status=status)


def _just_added(request: HttpRequest, before: str | None) -> Campaign | None:
    """Adding takes long enough for a second tap, which must not add a second sample."""
    recent = own_campaigns(request).filter(updated__gt=timezone.now() - timedelta(minutes=1))
    return recent.filter(origin=Campaign.Origin.SAMPLE, month=before or "", under_way=False).first()


urlpatterns = [path("sample/", sample, name="add-sample")]
