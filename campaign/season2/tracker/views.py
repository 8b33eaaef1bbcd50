"""The pad, and closing a tracked game."""

from hashlib import sha256
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect
from msgspec import structs

from campaign import access, maps
from campaign.models import Campaign
from campaign.timeline import reader, writer
from campaign.timeline.posting import posted, shows_a_form
from rules.kernel.errors import IllegalMoveError
from rules.season2 import PROLOGUE, View, catching_up, tracker
from rules.season2.catalogue import PLACES
from rules.season2.unknown import POPULATIONS

from .. import board
from ..components import sticker_face
from ..storage import snapshots
from ..wording import Words, term_name
from .forms import ResultForm, places_in_order
from .pad import context as pad_context


def pad(request: HttpRequest, campaign: Campaign, view: View) -> HttpResponse | None:
    """At the table's address, for as long as the game waits only for what is seen there."""
    if not (view.tracking and view.tracking.observing):
        return None
    address = reverse("table", args=(campaign.pk,))
    if getattr(request, "htmx", False):
        return HttpResponseClientRedirect(address)
    if request.path != address:
        return redirect(address)
    return render(request, "season2/tracker/pad.html", pad_context(campaign, view))


def _being_followed(view: View) -> bool:
    return view.tracking is not None and view.turn > 0 and view.result is None


@shows_a_form
def close(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    doubts: dict[str, Any] = {}
    with posted(request, campaign) as sent:
        view, words = snapshots.view_of(campaign), Words(campaign)
        if not _being_followed(view):
            return redirect("table", campaign.pk)
        form = ResultForm(*sent, view=view, words=words)
        if form.is_valid() and form.cleaned_data["game"] != view.world.games_begun:
            form.add_error(None, _("That form was for an earlier game. Check it for this one."))
        if form.is_valid():
            finish = tracker.FinishTracking(form.result())
            try:
                warnings = finish.warnings(snapshots.state_at(reader.head_of(campaign)))
                # Agreeing to one set of warnings does not agree to the next.
                asked = sha256(writer.encode(warnings).encode()).hexdigest()
                if not warnings or request.POST.get("confirmed") == asked:
                    actor = access.actor(request, campaign)
                    if "populations" in form.fields:
                        writer.play(campaign, catching_up.Check((POPULATIONS,)), actor=actor)
                    writer.play(campaign, finish, actor=actor)
                    return redirect("table", campaign.pk)
                doubts = {"warnings": words.say_each(warnings), "asked": asked}
            except IllegalMoveError as refusal:
                form.add_error(None, words.say(refusal.reason))
    context = {
        "campaign": campaign,
        "section": "overview",
        "view": view,
        "form": form,
        "game": campaign.games.last(),
        "counts": view.month != PROLOGUE,
        "chart": _ticked_map(view, words, form),
        "kinds": [sticker_face(kind) for kind in form.kinds],
        "unconfirmed": list(map(words.place, view.tracking.unconfirmed if view.tracking else ())),
        "rows": _rows(view, words, form),
    }
    return render(request, "season2/tracker/close.html", context | doubts)


@require_POST
def preview(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    view, words = snapshots.view_of(campaign), Words(campaign)
    return HttpResponse(_ticked_map(view, words, ResultForm(request.POST, view=view, words=words)))


def _ticked_map(view: View, words: Words, form: ResultForm) -> SafeString:
    ticked = structs.replace(
        view,
        supplies={},
        seats=(),
        plague=dict.fromkeys(form.ticked("plague"), 1),
        pieces={kind: form.ticked(kind) for kind in form.kinds[1:]},
    )
    return maps.render(board.scene(view.world, words, ticked))


def _rows(view: View, words: Words, form: ResultForm) -> list[dict[str, Any]]:
    ticked = {kind: form.ticked(kind) for kind in form.kinds}
    return [
        {
            "id": place,
            "name": words.place(place),
            "colour": PLACES[place].colour or "haven",
            "boxes": [(kind, term_name(kind), place in ticked[kind]) for kind in form.kinds],
        }
        for place in places_in_order(view.world, words)
    ]
