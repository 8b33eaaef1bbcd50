"""A campaign's settings: its name, switches, house rules, and deleting it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaign import access
from campaign.backups import trash
from campaign.models import Campaign
from campaign.season2.components import sticker_face
from campaign.season2.storage import snapshots
from campaign.season2.wording import Words
from campaign.timeline import reader, writer
from campaign.timeline.posting import posted, shows_a_form
from campaign.ui.editing import RenameForm
from rules.kernel.errors import IllegalMoveError
from rules.season2 import SetOption

_SWITCHES = ("hints", "show_risk", "has_box")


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
        elif chosen == "option" and not campaign.is_classic:
            _set_option(request, campaign, request.POST.get("option", ""), on=on)
        elif rename.is_valid():
            row.update(**rename.changes)
            renamed = _("The campaign has its new name.")
            messages.success(request, renamed if rename.changes else _("Nothing needed changing."))
        if sent and not rename.errors:
            return redirect("settings", campaign.pk)
    context: dict[str, object] = {"campaign": campaign, "rename": rename}
    if not campaign.is_classic:
        world = snapshots.world_of(campaign)
        known = world.known_of_kind("option")
        context["options"] = [(sticker_face(each.id), each.id in world.options) for each in known]
    return render(request, "campaign/settings.html", context)


def _set_option(request: HttpRequest, campaign: Campaign, option: str, *, on: bool) -> None:
    words, actor = Words(campaign), access.actor(request, campaign)
    try:
        entry = writer.play(campaign, SetOption(option, on), actor=actor)
    except IllegalMoveError as refusal:
        messages.error(request, words.say(refusal.reason))
    else:
        for fact in reader.facts_of(entry):
            messages.success(request, words.say(fact))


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
