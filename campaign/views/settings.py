"""A campaign's settings: its name, hints, house rules, corrections, and deleting it."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from rules.kernel.errors import IllegalMoveError

from .. import access, safekeeping
from ..components import sticker_face
from ..forms import corrections
from ..forms.editing import RenameForm
from ..models import Campaign
from ..timeline import reader, writer
from ..wording import Words
from .posting import posted, shows_a_form

_CORRECTIONS = {
    "population": corrections.PopulationForm,
    "add_link": corrections.AddLinkForm,
    "remove_link": corrections.RemoveLinkForm,
    "rationing": corrections.RationingForm,
    "option": corrections.OptionForm,
}


@access.owner_only
@shows_a_form
def settings(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    with posted(request, campaign) as sent:
        world, words = reader.world_of(campaign), Words(campaign)
        chosen = request.POST.get("form", "")
        shown: dict[str, forms.Form] = {
            name: form(*(sent if name == chosen else ()), world=world, words=words)
            for name, form in _CORRECTIONS.items()
        }
        shown["rename"] = RenameForm(*(sent if chosen == "rename" else ()), campaign=campaign)
        if done := _apply(request, campaign, words, shown.get(chosen)):
            messages.success(request, done)
            return redirect("settings", campaign.pk)
    options = [(sticker_face(o.id), o.id in world.options) for o in world.known_of_kind("option")]
    context = {"campaign": campaign, "forms": shown, "options": options}
    return render(request, "campaign/settings.html", context)


def _apply(request: HttpRequest, campaign: Campaign, words: Words, form: forms.Form | None) -> str:
    """What was done, or nothing if the form now has errors to show."""
    row = access.campaigns_for(request).filter(pk=campaign.pk)
    if request.POST.get("form") == "hints":
        hints = bool(request.POST.get("on"))
        row.update(hints=hints)
        return _("Hints are on.") if hints else _("Hints are off.")
    if form is None or not form.is_valid():
        return ""
    unchanged = _("Nothing needed changing.")
    if isinstance(form, RenameForm):
        row.update(**form.changes)
        return _("The campaign has its new name.") if form.changes else unchanged
    assert isinstance(form, corrections.Correction)
    if (move := form.move()) is None:
        return unchanged
    try:
        entry = writer.play(campaign, move, actor=access.actor(request, campaign))
    except IllegalMoveError as refusal:
        form.add_error(None, words.say(refusal.reason))
        return ""
    # The correction may have brought in a character whom `words` has not met.
    return " ".join(map(Words(campaign).say, reader.facts_of(entry))) or unchanged


@access.owner_only
@shows_a_form
def delete_campaign(request: HttpRequest, campaign_id: int) -> HttpResponse:
    if request.method == "POST":
        # A second tap finds nothing left, and is not an error.
        if campaign := access.campaigns_for(request).filter(pk=campaign_id).first():
            safekeeping.delete(campaign)
            message = _("“%(name)s” was deleted. You can bring it back at the foot of this page.")
            messages.success(request, message % {"name": campaign.name})
        return redirect("home")
    campaign = access.campaign_for(request, campaign_id)
    context = {"campaign": campaign, "games": campaign.games.count()}
    context["days"] = safekeeping.GRACE.days
    return render(request, "campaign/delete.html", context)
