"""Adding the sample campaign, behind a warning that says how far it spoils."""

from datetime import timedelta

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from ..access import campaigns_for, owner_only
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
        with transaction.atomic():
            return redirect(_just_added(request, before) or add_sample(before=before))
    status = 400 if form.is_bound else 200
    return render(request, "sample/add.html", {"form": form}, status=status)


def _just_added(request: HttpRequest, before: str | None) -> Campaign | None:
    """Adding takes long enough for a second tap, which must not add a second sample."""
    recent = campaigns_for(request).filter(updated__gt=timezone.now() - timedelta(minutes=1))
    return recent.filter(origin=Campaign.Origin.SAMPLE, month=before or "", under_way=False).first()


urlpatterns = [path("sample/", sample, name="add-sample")]
