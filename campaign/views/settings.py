"""A campaign's settings: its name, switches, house rules, and deleting it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaign import access
from campaign.backups import trash
from campaign.timeline.posting import posted, shows_a_form
from campaign.titles import title_of
from campaign.ui.editing import RenameForm

_SWITCHES = ("hints", "show_risk", "has_box", "story")


@access.owner_only
@shows_a_form
def settings(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    chosen, on = request.POST.get("form", ""), bool(request.POST.get("on"))
    row = access.campaigns_for(request).filter(pk=campaign.pk)
    with posted(request, campaign) as sent:
        rename = RenameForm(*(sent if chosen == "rename" else ()), campaign=campaign)
        if chosen in _SWITCHES:
            row.update(**{chosen: on})
        elif chosen == "option":
            title_of(campaign).set_option(request, campaign, request.POST.get("option", ""), on=on)
        elif rename.is_valid():
            row.update(**rename.changes)
            renamed = _("The campaign has its new name.")
            messages.success(request, renamed if rename.changes else _("Nothing needed changing."))
        if sent and not rename.errors:
            return redirect("settings", campaign.pk)
    context = {"campaign": campaign, "rename": rename} | title_of(campaign).settings_context(
        campaign
    )
    return render(request, f"{campaign.title}/settings.html", context)


@access.owner_only
@shows_a_form
def delete_campaign(request: HttpRequest, campaign_id: int) -> HttpResponse:
    if request.method == "POST":
        # A second tap finds nothing left, and is not an error.
        if campaign := access.campaigns_for(request).filter(pk=campaign_id).first():
            trash.delete(campaign)
            message = _("“%(name)s” was deleted. You can bring it back at the foot of this page.")
            messages.success(request, message % {"name": campaign.name})
        return redirect("home")
    campaign = access.campaign_for(request, campaign_id)
    context = {"campaign": campaign, "games": campaign.games.count()}
    context["days"] = trash.GRACE.days
    return render(request, "campaign/delete.html", context)
