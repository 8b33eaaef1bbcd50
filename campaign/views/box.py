"""The page for keeping a real box in step."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from ..access import campaign_for
from ..pages import in_step
from ..timeline import reader
from ..wording import Words
from .posting import posted, shows_a_form


@shows_a_form
def box(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    with posted(request, campaign) as sent:
        if sent:
            # The list that was ticked, so that whatever has happened since stays to be done.
            try:
                revision = int(request.POST.get("revision", ""))
            except ValueError:
                return render(request, "400.html", status=400)
            campaign.box_revision = max(campaign.box_revision, min(revision, campaign.revision))
            campaign.updated = timezone.now()
            campaign.save(update_fields=("box_revision", "updated"))
            messages.success(request, _("Noted: those changes are in the box."))
            return redirect("box", campaign.pk)
    words = Words(campaign)
    context = {
        "campaign": campaign,
        "section": "cards",
        "sections": in_step.to_do(campaign, words),
        "stacks": in_step.audit(reader.world_of(campaign), words),
        "cubes": reader.world_of(campaign).cubes,
    }
    return render(request, "campaign/box.html", context)
