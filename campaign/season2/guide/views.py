"""The guided game, begun from a campaign that it leaves as it is."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaign import access
from campaign.models import Campaign
from campaign.timeline import writer
from rules.season2 import World

from .. import starting
from ..storage import snapshots


def is_newcomer(campaign: Campaign, world: World) -> bool:
    """Whether a group has yet to play any game, and has not finished or left the guided one."""
    if world.games_begun or world.calendar or world.catching_up or not campaign.hints:
        return False
    return not Campaign.objects.filter(practice_of=campaign, under_way=False).exists()


@require_POST
def learn(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Goes on with the one that is under way, unless it is to start `again`."""
    campaign = access.campaign_for(request, campaign_id)
    with writer.locked(campaign):
        if snapshots.world_of(campaign).begun:
            return redirect(campaign)
        game = campaign.practice_game()
        if game is None or "again" in request.POST:
            Campaign.objects.filter(practice_of=campaign).delete()
            game = starting.try_the_prologue(guided=True, practice_of=campaign, story=False)
    return redirect("table", game.pk)
