"""The page for keeping a real box in step."""

from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from ..access import campaign_for
from ..pages import in_step
from ..timeline import box_state, reader
from ..wording import Words
from .posting import posted, shows_a_form, way_back


@shows_a_form
def box(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    back = way_back(request, "")
    with posted(request, campaign) as sent:
        if sent:
            try:
                changes = in_step.changes_in(campaign, request.POST.get("changes", ""))
            except signing.BadSignature:
                return render(request, "400.html", status=400)
            action = request.POST.get("do")
            box_state.tick(campaign, changes, done=action != "untick")
            if action == "matches":
                box_state.close_list(campaign)
                messages.success(request, _("Noted: those changes are in the box."))
                if back and not in_step.count(campaign):
                    return redirect(back)
            return redirect(request.get_full_path())
    words, world = Words(campaign), reader.world_of(campaign)
    sections = in_step.to_do(campaign, words, with_done=True)
    tasks = [task for _title, each in sections for task in each]
    everything = {key: change for task in tasks for key, change in task.changes.items()}
    context = {
        "campaign": campaign,
        "section": "cards",
        "back": back,
        "sections": sections,
        "everything": in_step.token_for(campaign, everything),
        "stacks": in_step.audit(world, words),
        "cubes": world.cubes,
    }
    return render(request, "campaign/box.html", context)
