"""Adding the sample campaign, behind a warning that says how far it spoils."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from ..sample import add_sample

_STOPS_BEFORE = {"january": "february", "year": None}


class SampleForm(forms.Form):
    extent = forms.ChoiceField(
        choices=[(extent, extent) for extent in _STOPS_BEFORE],
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), _("Choose how much of the year you want to see.")
        ),
    )


@require_http_methods(["GET", "HEAD", "POST"])
def sample(request: HttpRequest) -> HttpResponse:
    form = SampleForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(add_sample(before=_STOPS_BEFORE[form.cleaned_data["extent"]]))
    status = 400 if form.is_bound else 200
    return render(request, "sample/add.html", {"form": form}, status=status)


urlpatterns = [path("sample/", sample, name="add-sample")]
