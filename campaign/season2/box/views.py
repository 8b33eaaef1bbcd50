"""The page for keeping a real box in step."""

from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaign.access import campaign_for
from campaign.timeline.posting import posted, shows_a_form, way_back

from ..storage import box_state, snapshots
from ..wording import Words
from . import box_sync


@shows_a_form
def box(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    back = way_back(request, "")
    with posted(request, campaign) as sent:
        if sent:
            try:
                changes = box_sync.changes_in(campaign, request.POST.get("changes", ""))
            except signing.BadSignature:
                return render(request, "400.html", status=400)
            action = request.POST.get("do")
            box_state.tick(campaign, changes, done=action != "untick")
            if action == "matches":
                box_state.close_list(campaign)
                messages.success(request, _("Noted: those changes are in the box."))
                if back and not box_sync.count(campaign):
                    return redirect(back)
            return redirect(request.get_full_path())
    words, world = Words(campaign), snapshots.world_of(campaign)
    sections = box_sync.to_do(campaign, words, with_done=True)
    tasks = [task for _title, each in sections for task in each]
    everything = {key: change for task in tasks for key, change in task.changes.items()}
    context = {
        "campaign": campaign,
        "section": "cards",
        "back": back,
        "sections": sections,
        "everything": box_sync.token_for(campaign, everything),
        "stacks": box_sync.audit(world, words),
        "cubes": world.cubes,
    }
    return render(request, "season2/box/box.html", context)
