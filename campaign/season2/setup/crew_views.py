"""Making the crew, and giving characters and havens their names and faces."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaign import access
from campaign.timeline import writer
from campaign.timeline.posting import posted, shows_a_form, way_back
from campaign.ui.widgets import ReadPortrait
from rules import season2
from rules.season2 import open_jobs

from ..browsing import crew, places
from ..guide.views import is_newcomer
from ..storage import snapshots
from ..wording import Words, term_name
from .character_forms import CharacterForm, NewCharacterForm
from .haven_forms import HavensForm, havens_of

A_YEAR = 365 * 24 * 60 * 60


@shows_a_form
def new_character(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    with posted(request, campaign, ReadPortrait(request)) as sent:
        world, words = snapshots.world_of(campaign), Words(campaign)
        form = NewCharacterForm(*sent, world=world, words=words)
        if sent and form.is_repeat():
            return redirect("new-character", campaign.pk)
        if not open_jobs(world):
            if sent:
                messages.warning(request, _("Meanwhile the last job was taken. The crew is full."))
            return redirect(campaign)
        if form.is_valid():
            chosen = form.cleaned_data
            create = season2.CreateCharacter(chosen["job"], chosen["home"])
            writer.play(campaign, create, actor=access.actor(request, campaign))
            form.save(campaign.characters.get(key=snapshots.world_of(campaign).characters[-1].id))
            return redirect("new-character", campaign.pk)
    members = crew.members(world, words)
    context = {
        "campaign": campaign,
        "section": "characters",
        "form": form,
        "members": members,
        "newcomer": not members and is_newcomer(campaign, world),
        "open_jobs": open_jobs(world),
        "number": len(members) + 1,
        "total": len(members) + len(open_jobs(world)),
        "map": places.haven_map(world, {id: words.place(id) for id in havens_of(world)}),
    }
    return render(request, "season2/setup/new_character.html", context)


@shows_a_form
def edit_character(request: HttpRequest, campaign_id: int, key: str) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    back = way_back(request, reverse("characters", args=(campaign.pk,)))
    with posted(request, campaign, ReadPortrait(request)) as sent:
        character = get_object_or_404(campaign.characters.select_related("photo"), key=key)
        form = CharacterForm(*sent, character=character, crew=list(campaign.characters.all()))
        if form.is_valid():
            form.save()
            return redirect(back)
    context = {
        "campaign": campaign,
        "section": "characters",
        "form": form,
        "character": character,
        "job": term_name(character.job),
        "back": back,
    }
    return render(request, "season2/setup/edit_character.html", context)


@shows_a_form
def edit_havens(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    back = way_back(request, reverse("cities", args=(campaign.pk,)))
    with posted(request, campaign) as sent:
        world = snapshots.world_of(campaign)
        form = HavensForm(*sent, campaign=campaign, world=world)
        if form.is_valid():
            for haven, name in form.changes.items():
                campaign.locations.filter(key=haven).update(name=name)
            return redirect(back)
    chart = places.haven_map(world, form.current)
    context = {"campaign": campaign, "section": "cities", "form": form, "map": chart, "back": back}
    return render(request, "season2/setup/edit_havens.html", context)


@access.for_practice
@require_safe
@cache_control(private=True, max_age=A_YEAR, immutable=True)  # a new picture gets a new address
def photo(request: HttpRequest, campaign_id: int, photo_id: int) -> HttpResponse:
    found = get_object_or_404(access.campaign_for(request, campaign_id).photos, pk=photo_id)
    return HttpResponse(bytes(found.jpeg), content_type="image/jpeg")
