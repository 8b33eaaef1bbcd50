"""Starting a game, and correcting its row in the calendar."""

import json

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from campaign import access
from campaign.live.pulse import unnoticed
from campaign.models import Campaign, Game
from campaign.seating.bot_seats import seat_bots
from campaign.timeline import writer
from campaign.timeline.posting import posted, shows_a_form, way_back
from campaign.timeline.writer import StaleError
from campaign.ui.editing import GameForm
from rules.kernel.errors import IllegalMoveError
from rules.season2 import PROLOGUE, can_start
from rules.season2.catching_up import AssumeAsPrinted

from .. import practice, starting
from ..catch_up import checklist
from ..storage import snapshots
from ..wording import Words, game_title
from .game_forms import StartGameForm


def _as_last_time(campaign: Campaign) -> str:
    """Where the group played its last game, and how much of it they meant to track."""
    game = campaign.games.last()
    if game is None or game.played == Game.Played.ENTERED:
        return "result" if campaign.has_box else "screen"
    starts = campaign.entries.filter(game=game.number, undone=False)
    inputs = starts.values_list("inputs", flat=True).first()
    return str(json.loads(inputs)[0].get("depth", "screen")) if inputs else "screen"


@unnoticed
@shows_a_form
def start_game(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    with posted(request, campaign) as sent:
        world = snapshots.world_of(campaign)
        if campaign.under_way:
            return redirect("table", campaign.pk)
        if not can_start(world):
            return redirect(campaign)
        wanted = request.GET.get("game", "month" if world.calendar else PROLOGUE)
        prologue = wanted == PROLOGUE and not world.begun
        form = StartGameForm(
            *sent,
            last=campaign.games.last(),
            revision=campaign.revision,
            prologue=prologue,
            can_practise=world.begun,
            where=_as_last_time(campaign),
        )
        if form.is_valid():
            data, actor = form.cleaned_data, access.actor(request, campaign)
            try:
                # An old form would pass for a repeat of the start that it once made.
                if data["revision"] != campaign.revision:
                    raise StaleError
                if data["where"] == "practice":
                    copy = practice.start(campaign, form.players(), actor)
                    seat_bots(copy, form.bots())
                    return redirect("table", copy.pk)
                if data["where"] in ("", "screen") and "assume" in request.POST:
                    writer.play(campaign, AssumeAsPrinted(), actor=actor)
                starting.start_game(
                    campaign,
                    form.players(),
                    prologue=data["prologue"],
                    depth="" if data["where"] == "screen" else data["where"],
                    actor=actor,
                )
            except StaleError:
                form.add_error(
                    None,
                    _("Meanwhile the campaign has moved on. Check the game, then start it."),
                )
            except IllegalMoveError as refusal:
                form.add_error(None, Words(campaign).say(refusal.reason))
            else:
                seat_bots(campaign, form.bots())
                return redirect("table", campaign.pk)
    context = {
        "campaign": campaign,
        "section": "overview",
        "form": form,
        "prologue": prologue,
        "begun": world.begun,
        "unknown": [i for i in checklist.items(campaign, world, Words(campaign)) if not i.done],
        "title": game_title(PROLOGUE, 1)
        if prologue
        else game_title(world.month or "", world.attempt),
    }
    return render(request, "season2/setup/start_game.html", context)


@access.owner_only
@shows_a_form
def edit_game(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    back = way_back(request, f"{reverse('calendar', args=(campaign.pk,))}#game-{number}")
    with posted(request, campaign) as sent:
        game = get_object_or_404(campaign.games, number=number)
        form = GameForm(*sent, game=game)
        if form.is_valid():
            campaign.games.filter(pk=game.pk).update(**form.saved_fields())
            return redirect(back)
    context = {
        "campaign": campaign,
        "section": "calendar",
        "form": form,
        "title": game_title(game.month, game.attempt),
        "back": back,
    }
    return render(request, "season2/setup/edit_game.html", context)
